import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useCallback, useState, type ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { useStored } from "../../../platform/storage/useStored";
import { offerUndo } from "../../../platform/undo";
import { Action, Actions } from "../../../ui/Action";
import { Check } from "../../../ui/Field";
import { Aside, Card } from "../../../ui/Page";
import { hrefIn } from "../address";
import { MOVING, nextStage } from "../model/marks";
import type { Move } from "../model/move";
import {
  isInFirmware,
  setInFirmware,
} from "../../../platform/storage/firmware";
import { choose, setUnderWay } from "../storage/marks";
import { loadStanding } from "../storage/standing";
import { ChangesBoard } from "./ChangesBoard";
import { Misses } from "./Misses";
import { Stages } from "./Stages";
import { WayBack } from "./WayBack";

const WATCHED = ["rounds", "completions"] as const;

function KeyboardChoices({ move }: { readonly move: Move }): ReactElement {
  const { id, name } = move.to;
  const [isFirmware, setIsFirmware] = useState(() => isInFirmware(id));
  const isEverywhere = useAtom(settings).layout === id;
  const adopt = (isTyped: boolean): void =>
    changeSettings({ layout: id, keys: isTyped ? "computer" : "place" });
  return (
    <div>
      <Aside>
        {t`These rounds go by where the keys are, so your computer can stay on either layout.`}
      </Aside>
      <Check
        label={t`My keyboard’s firmware, or a remapping program, already types ${name}`}
        isOn={isFirmware}
        onChange={(isOn) => {
          setInFirmware(id, isOn);
          setIsFirmware(isOn);
          if (isEverywhere) adopt(isOn);
        }}
      />
      <Check
        label={t`Use ${name} in tests, the coach and everywhere else in Keystride`}
        isOn={isEverywhere}
        onChange={(isOn) =>
          isOn ? adopt(isFirmware) : changeSettings({ layout: move.from.id })
        }
      />
    </div>
  );
}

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
        <KeyboardChoices move={move} />
      </Card>
      <Stages move={move} standing={standing} />
      <WayBack move={move} standing={standing} />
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
