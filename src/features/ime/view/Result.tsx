import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import {
  charactersAMinute,
  committedBests,
  committedRoundsIn,
} from "../../../core/games/committed";
import type { PastRound } from "../../../core/history/past";
import { isSame } from "../../../core/records/order";
import { formatCount } from "../../../i18n/format";
import { today } from "../../../platform/clock";
import { loadRounds } from "../../../platform/storage/history";
import { useStored } from "../../../platform/storage/useStored";
import { GameResult } from "../../../play/game/GameResult";
import { Action } from "../../../ui/Action";
import type { ImeRound } from "../machine";
import { Certificate } from "./Certificate";

const WATCHED = ["rounds"] as const;

function bestInWords(round: ImeRound, past: readonly PastRound[]): string {
  const { plan, state, clock, pauses } = round;
  const { committed } = plan.game.tallyOf(state, clock.banked);
  if (!committed || charactersAMinute(committed) === 0) return "";
  if (pauses > 0) return t`A test that was paused sets no best.`;
  // The newest is this one, if it has been saved yet.
  const earlier = committedRoundsIn(past).filter(
    (one, at) => at > 0 || !isSame(one.committed, committed),
  );
  const best = committedBests(earlier).find(
    (one) => one.committed.kind === committed.kind,
  );
  if (!best) return t`It is your first best at this length.`;
  const speed = formatCount(charactersAMinute(best.committed));
  return charactersAMinute(committed) > charactersAMinute(best.committed)
    ? t`A new best at this length, up from ${speed}.`
    : t`Your best at this length is ${speed}.`;
}

interface ResultProps {
  readonly round: ImeRound;
  readonly onAgain: () => void;
}

export function Result({ round, onAgain }: ResultProps): ReactElement {
  const [day] = useState(today);
  const past = useStored(loadRounds, WATCHED)[0]?.values;
  const { state, clock, pauses } = round;
  return (
    <GameResult
      round={round}
      heading={state.isTimeUp ? t`Time is up` : t`Test complete`}
      remarks={<p role="status">{past && <b>{bestInWords(round, past)}</b>}</p>}
    >
      <Action kind="primary" onClick={onAgain}>{t`Try again`}</Action>
      <Certificate {...{ state, pauses, day }} active={clock.banked} />
    </GameResult>
  );
}
