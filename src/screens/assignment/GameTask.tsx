import { useMemo, type ReactElement } from "react";
import type { GamePlan, RoundOf } from "../../activities/game/plan";
import { LyricsGame } from "../../activities/lyrics/LyricsGame";
import { LyricsResult } from "../../activities/lyrics/LyricsResult";
import { lyricsPlan, USUAL_MANNER } from "../../activities/lyrics/plan";
import { asJudged } from "../../engine/assignments/effort";
import { meetsTargets } from "../../engine/assignments/work";
import type { Targets } from "../../engine/links/typeLink";
import { addTallies } from "../../engine/typing/figures";
import { verdictOn } from "../../ui/figures/targets";
import type { Wish } from "./sitting";
import type { PlannedGame } from "./taskPlan";
import { WaysOn } from "./WaysOn";

interface GameTaskProps {
  readonly planned: PlannedGame;
  readonly caption: string;
  readonly isLast: boolean;
  readonly targets: Targets;
  readonly onWish: (wish: Wish) => void;
}

export function GameTask({
  planned,
  caption,
  isLast,
  targets,
  onWish,
}: GameTaskProps): ReactElement {
  const { index, step, filing } = planned;
  const plan = useMemo(
    () =>
      lyricsPlan(
        step.song,
        { ...USUAL_MANNER, difficulty: step.difficulty },
        filing,
      ),
    [step, filing],
  );
  const framing = {
    caption,
    onRestart: (): void => onWish({ task: index, isFresh: true }),
  };

  function ending({ plan: { game }, state, clock }: RoundOf<GamePlan>): {
    heading: string;
    standing: string;
    children: ReactElement;
  } {
    const judged = asJudged(
      {
        tally: addTallies([]),
        games: { ...game.tallyOf(state), active: clock.banked },
      },
      targets,
    );
    return {
      heading: `Step ${index + 1} done`,
      standing: verdictOn(...judged),
      children: (
        <WaysOn
          index={index}
          isLast={isLast}
          wantsAnother={!meetsTargets(...judged)}
          onWish={onWish}
        />
      ),
    };
  }

  return (
    <LyricsGame
      {...framing}
      plan={plan}
      result={(round) => <LyricsResult round={round} {...ending(round)} />}
    />
  );
}
