import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import { charactersAMinute } from "../../../core/games/committed";
import { activeTime } from "../../../core/round/round";
import { ms, SECOND } from "../../../core/time";
import { accuracy } from "../../../core/typing/figures";
import { formatClock, formatCount, formatPercent } from "../../../i18n/format";
import { now } from "../../../platform/clock";
import { settings } from "../../../platform/storage/settings";
import type { RunningGame } from "../../../play/game/useGame";
import { ClockDial, Dial } from "../../../play/round/Dial";
import { useRoundReading } from "../../../play/round/useRoundReading";
import type { ImePlan } from "../machine";

export function Dials({
  game: { actor, round, clock },
}: {
  readonly game: RunningGame<ImePlan>;
}): ReactElement {
  const { plan, state } = round;
  const chosen = useAtom(settings);
  const gone = useRoundReading(actor, (own, at) =>
    Math.floor(activeTime(own, at) / SECOND),
  );
  const isTimed = state.order.mode === "seconds";
  const seconds = isTimed ? state.order.amount - gone : gone;
  const tally = plan.game.tallyOf(state, activeTime(round, now()));
  return (
    <>
      {(chosen.liveTime === "shown" || (isTimed && clock !== "running")) && (
        <ClockDial face={clock} time={formatClock(ms(seconds * SECOND))} />
      )}
      {chosen.liveSpeed === "shown" && (
        <Dial
          value={
            tally.committed && formatCount(charactersAMinute(tally.committed))
          }
          label={t`CPM`}
        />
      )}
      {chosen.liveAccuracy === "shown" && (
        <Dial value={formatPercent(accuracy(tally), 0)} label={t`accuracy`} />
      )}
    </>
  );
}
