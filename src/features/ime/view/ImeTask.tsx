import { useEffect, useMemo, type ReactElement } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { useOwner } from "../../../platform/actors/owner";
import { freshId } from "../../../platform/chance";
import { wantFontFor } from "../../../platform/fonts";
import { GameResult } from "../../../play/game/GameResult";
import type { SetGame } from "../../../play/game/setGame";
import { imeMachine } from "../machine";
import { contentOfStep } from "../model/content";
import type { ImeContent, ImeStep } from "../model/formats";
import { ImeRound } from "./ImeRound";

/** A step of an assignment. Every pupil gets the same text. */
export function ImeTask({
  step,
  filing,
  ending,
  ...framing
}: SetGame<ImeStep>): ReactElement | undefined {
  const owner = useOwner();
  const { language } = step.order;
  useEffect(() => wantFontFor(language), [language]);
  const { key, content, ...booking } = useMemo(
    () => ({ key: freshId(), content: contentOfStep(step), filing }),
    [step, filing],
  );
  return (
    content && (
      <Flow
        key={key}
        logic={imeMachine}
        input={{ ...booking, owner, deal: (): ImeContent => content }}
      >
        {(flow) => (
          <ImeRound
            {...framing}
            flow={flow}
            result={(round) => {
              const { outlook, ...ended } = ending(round);
              return (
                <GameResult
                  round={round}
                  spoken={outlook}
                  remarks={outlook}
                  {...ended}
                />
              );
            }}
          />
        )}
      </Flow>
    )
  );
}
