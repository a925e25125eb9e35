import { useEffect } from "react";
import { timeOf } from "../../browser/clock";
import {
  keepWordInPlay,
  takeWordInPlay,
} from "../../browser/storage/wordInPlay";
import { resumable } from "../../engine/assignments/work";
import type { GardenContent } from "../../engine/garden/formats";
import { leftAt } from "../../engine/round/round";
import type { Filing } from "../game/plan";
import type { RunningGame } from "../game/useGame";
import type { GardenPlan, GardenRound } from "./plan";

/* A word that fell afresh after a reload could be studied for ever, and then solved at once. */

export function useKeptOverReload({
  actor,
  lastStamp,
}: RunningGame<GardenPlan>): void {
  useEffect(() => {
    function keep(event: Event): void {
      const round = actor.getSnapshot().context as GardenRound;
      const { plan, outcome, clock } = round;
      // An assignment carries on from the history.
      const isWanted =
        outcome === null && clock.hasStarted && !plan.billing.assignment;
      keepWordInPlay(
        isWanted
          ? {
              content: plan.setup,
              log: resumable(leftAt(round, timeOf(event)).log),
              stamp: lastStamp(),
            }
          : undefined,
      );
    }
    addEventListener("pagehide", keep);
    return (): void => removeEventListener("pagehide", keep);
  }, [actor, lastStamp]);
}

const answersIn = ({ puzzles }: GardenContent): string =>
  puzzles.map(({ answers }) => answers).join();

/** The round to begin: this one, or the same word as a reload left it. */
export function asReloaded(
  content: GardenContent,
  filing: Filing,
): [GardenContent, Filing] {
  const kept = takeWordInPlay();
  return kept && answersIn(kept.content) === answersIn(content)
    ? [kept.content, { ...filing, log: kept.log, stamp: kept.stamp }]
    : [content, filing];
}
