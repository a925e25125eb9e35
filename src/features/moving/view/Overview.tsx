import { t } from "@lingui/core/macro";
import { useCallback, useState, type ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { useStored } from "../../../platform/storage/useStored";
import { offerUndo } from "../../../platform/undo";
import { Action, Actions } from "../../../ui/Action";
import { Card } from "../../../ui/Page";
import { hrefIn } from "../address";
import { MOVING, nextStage } from "../model/marks";
import type { Move } from "../model/move";
import { canMeasure } from "../model/speeds";
import { isInFirmware } from "../../../platform/storage/firmware";
import { choose, setUnderWay } from "../storage/marks";
import { loadStanding } from "../storage/standing";
import { ChangesBoard } from "./ChangesBoard";
import { KeyboardChoices } from "./KeyboardChoices";
import { Misses } from "./Misses";
import { Stages } from "./Stages";
import { WayBack } from "./WayBack";

const WATCHED = ["rounds", "completions"] as const;

function putAway({ from, to }: Move): void {
  void choose(MOVING);
  offerUndo(
    t`The move is off your start page. Its stages and rounds are kept.`,
    () => void setUnderWay({ from: from.id, to: to.id }),
  );
}

export function Overview({
  move,
}: {
  readonly move: Move;
}): ReactElement | null {
  const load = useCallback(() => loadStanding(move), [move]);
  const [standing] = useStored(load, WATCHED);
  const [isFirmware, setIsFirmware] = useState(() => isInFirmware(move.to.id));
  if (standing === undefined) return null;
  const { marks, rounds, misses } = standing;
  const number = formatCount(nextStage(move, marks).number);
  const all = formatCount(move.stages.length);
  return (
    <>
      <Card>
        <h2>{t`Which keys move`}</h2>
        <ChangesBoard move={move} />
        <Actions>
          <Action kind="primary" href={hrefIn(move, "next")}>
            {t`Practise stage ${number} of ${all}`}
          </Action>
          {standing.isUnderWay && (
            <Action kind="quiet" onClick={() => putAway(move)}>
              {t`Take it off the start page`}
            </Action>
          )}
        </Actions>
        <KeyboardChoices
          move={move}
          isFirmware={isFirmware}
          onFirmware={setIsFirmware}
        />
      </Card>
      <Stages move={move} standing={standing} />
      <WayBack
        move={move}
        standing={standing}
        hasTest={canMeasure(move, isFirmware)}
      />
      {rounds.length > 0 && (
        <Misses
          heading={t`Slips in your latest rounds`}
          move={move}
          misses={misses}
        />
      )}
    </>
  );
}
