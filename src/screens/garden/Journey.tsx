import { useCallback, useState, type ReactElement } from "react";
import { GameResult } from "../../activities/game/GameResult";
import { GardenGame } from "../../activities/garden/GardenGame";
import { Said } from "../../activities/garden/Message";
import type { Dressing, GardenRound } from "../../activities/garden/plan";
import { Prize } from "../../activities/garden/Prize";
import { changeGarden } from "../../activities/garden/standing";
import { letterOf } from "../../activities/typing/letterOf";
import { useLatest } from "../../browser/useLoaded";
import { GAME_TITLES } from "../../engine/games/game";
import type { GardenStanding } from "../../engine/garden/formats";
import {
  afterWord,
  chapterOf,
  CHAPTERS,
  HINTS,
  newRun,
  WORDS_BETWEEN_BREAKS,
  type Milestone,
} from "../../engine/garden/journey";
import { Action } from "../../ui/Action";
import { DeadEnd } from "../../ui/DeadEnd";
import { countOf } from "../../ui/figures/format";
import { LOG, MAP } from "./address";
import { Chapters } from "./Chapters";
import { Between, GameOver } from "./endings";
import { loadLeg, wordInWords } from "./journeyPlan";
import styles from "./Map.module.css";

interface ReachedProps {
  readonly round: GardenRound;
  readonly standing: GardenStanding;
  readonly milestone: Milestone;
  readonly onNext: () => void;
}

function Reached({
  round,
  standing,
  milestone,
  onNext,
}: ReachedProps): ReactElement {
  const { skin } = round.plan;
  const { sent } = round.state.word;
  const chapter = chapterOf(standing.furthest);
  const [heading, remark, reward] = {
    checkpoint: [
      `Well done! You have reached ${skin.chapters[chapter]}`,
      `That is a checkpoint, and ${HINTS.aCheckpoint} more hints.`,
      <Prize skin={skin} chapter={chapter - 1} />,
    ],
    break: [
      `${WORDS_BETWEEN_BREAKS} more words! Time for a break`,
      `Stretch your fingers, and look at something far away. Next is ${wordInWords(standing.level).toLowerCase()}.`,
      <div className={`${styles.fallen} ${skin.className}`}>
        <skin.Ground grown={WORDS_BETWEEN_BREAKS} mood="solved" />
      </div>,
    ],
    "all spelled": [
      "You have played every word that your keys make",
      "Learn more keys for new ones, or go round again.",
      <Prize skin={skin} chapter={chapter} />,
    ],
    ending: [
      "You have reached the very end!",
      `You solved ${countOf(standing.solves, "word")} on the way. Every word on the map is now open.`,
      <Prize skin={skin} chapter={CHAPTERS - 1} />,
    ],
  }[milestone] as [string, string, ReactElement];
  return (
    <GameResult
      round={round}
      heading={heading}
      leading={0}
      reward={reward}
      remarks={
        <>
          {sent && <Said sent={sent} />}
          <p>{remark}</p>
        </>
      }
      review={
        milestone !== "break" && (
          <Chapters standing={standing} chosen={chapter} />
        )
      }
    >
      {milestone === "ending" ? (
        <Action kind="primary" href={LOG}>
          Look back
        </Action>
      ) : (
        <Action kind="primary" onClick={onNext}>
          Carry on
        </Action>
      )}
      <Action href={MAP}>The map</Action>
    </GameResult>
  );
}

export function Journey(): ReactElement | undefined {
  const [after, setAfter] = useState<{
    readonly carried?: Dressing["carried"];
  }>({});
  const [leg] = useLatest(useCallback(() => loadLeg(after.carried), [after]));
  if (leg === undefined) return undefined;
  const { plan, standing, pool } = leg;
  const toMap = (
    <Action kind={plan ? "plain" : "primary"} href={MAP}>
      The map
    </Action>
  );
  if (plan === undefined)
    return (
      <DeadEnd
        title="No words yet"
        cause="The keys that you have learned make no word. Pass a few more lessons, or choose every word on the map."
      >
        {toMap}
      </DeadEnd>
    );

  const outcomeOf = (
    { plan: { teaching }, state }: GardenRound,
    before: GardenStanding,
  ): ReturnType<typeof afterWord> =>
    teaching
      ? [{ ...before, taught: standing.taught + 1 }]
      : afterWord(before, state, pool);
  const next =
    ({ state }: GardenRound) =>
    (): void =>
      setAfter({ carried: state.word.sent });

  function result(round: GardenRound): ReactElement {
    const [reached, milestone] = outcomeOf(round, standing);
    if (round.outcome === "lost")
      return (
        <GameOver
          round={round}
          onContinue={next(round)}
          onNewGame={() => void changeGarden(newRun).then(() => setAfter({}))}
        >
          {toMap}
        </GameOver>
      );
    return milestone ? (
      <Reached
        round={round}
        standing={reached}
        milestone={milestone}
        onNext={() => setAfter({})}
      />
    ) : (
      <Between round={round} onNext={next(round)} />
    );
  }

  const { level } = plan.setup;
  return (
    <GardenGame
      plan={plan}
      letterOf={letterOf}
      waysOut={toMap}
      result={result}
      // A word that has been seen would be solved in no time, so its neighbour comes.
      onRestart={() =>
        void changeGarden(({ played }) => ({
          played: level === undefined ? played : [...played, level],
        })).then(() => setAfter({}))
      }
      caption={
        level === undefined
          ? GAME_TITLES.garden
          : `${GAME_TITLES.garden} · ${plan.skin.chapters[chapterOf(level)]}`
      }
      onEnded={(round) =>
        void changeGarden((before) => outcomeOf(round, before)[0])
      }
      onward={(round) =>
        outcomeOf(round, standing)[1] ? undefined : next(round)
      }
    />
  );
}
