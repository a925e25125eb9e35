import { Flag, Lightbulb } from "lucide-react";
import { useMemo, useState, type ReactElement, type ReactNode } from "react";
import { freshRandom } from "../../browser/chance";
import { now, timeOf } from "../../browser/clock";
import { useRoundReading } from "../../browser/round/useRoundReading";
import { heightAt, NEAR_THE_GROUND } from "../../engine/garden/fall";
import {
  GIVE_UP,
  HINT,
  NEXT_WORD,
  TAKE_BACK,
  tapping,
  type GardenState,
} from "../../engine/garden/garden";
import { JOURNEY_LENGTH, levelChange } from "../../engine/garden/journey";
import { sending } from "../../engine/garden/shuffle";
import { spelled, type Word } from "../../engine/garden/word";
import type { RoundActor } from "../../engine/round/machine";
import { activeTime } from "../../engine/round/round";
import type { Instant } from "../../engine/time";
import { formatCount } from "../../ui/figures/format";
import { GameFrame, type Framing } from "../game/GameFrame";
import { playIfWanted } from "../game/sound";
import { useGame, useMoves } from "../game/useGame";
import { Controls } from "./Controls";
import styles from "./Garden.module.css";
import { Message } from "./Message";
import type { GardenPlan, GardenRound } from "./plan";
import { Sky } from "./Sky";
import { soundOf } from "./sounds";
import { changeGarden } from "./standing";

export interface GardenGameProps extends Framing {
  readonly plan: GardenPlan;
  /** What a key types, where the learner's keys go by their places. */
  readonly letterOf?: (event: KeyboardEvent) => string | undefined;
  /** Given where another word follows at once: the stage then stays while the solved one is cheered. */
  readonly onward?: (round: GardenRound) => (() => void) | undefined;
  readonly onEnded?: (round: GardenRound) => void;
  readonly result: (round: GardenRound) => ReactNode;
}

const NO_HINTS =
  "No hints left. Reach a checkpoint, or spell a word with a ◆ letter.";

function Prospect({ actor }: { readonly actor: RoundActor }): ReactElement {
  const aim = useRoundReading(actor, (round, at) => {
    const state = round.state as GardenState;
    return (
      (state.content.level ?? 0) + 1 + levelChange(state, activeTime(round, at))
    );
  });
  return (
    <p className={styles.prospect}>
      <span>Solve now:</span>{" "}
      <b>{aim > JOURNEY_LENGTH ? "the end" : `word ${formatCount(aim)}`}</b>
    </p>
  );
}

export function GardenGame({
  plan: next,
  letterOf,
  onward,
  onEnded,
  result,
  ...framing
}: GardenGameProps): ReactElement {
  const game = useGame(next);
  const { actor, round, clock } = game;
  const { plan, state } = round;
  const { word, hints, content } = state;
  const { teaching, dictionary } = plan;
  const [lackedHintAt, setLackedHintAt] = useState<Word>();
  const isLow = useRoundReading(
    actor,
    (own, at) =>
      heightAt((own.state as GardenState).word.fall, activeTime(own, at)) <
      NEAR_THE_GROUND,
  );
  const tempo = useMemo(
    () => ({
      activeNow: (): number => activeTime(actor.getSnapshot().context, now()),
      isRunning: clock === "running",
    }),
    [actor, clock],
  );
  const goOn = round.outcome === "finished" ? onward?.(round) : undefined;
  const hasHints = !teaching || teaching.topic === "hints";
  const mayGiveUp = content.pace === "untimed";

  useMoves(game, (after, before) => {
    const gained = after.state.hints - before.hints;
    playIfWanted(soundOf(after.state.word));
    if (gained !== 0 && after.plan.spendsHints)
      void changeGarden((standing) => ({
        hints: Math.max(0, standing.hints + gained),
      }));
    if (after.outcome !== null) onEnded?.(after);
  });

  const send = (input: string, at: Instant = now()): void =>
    actor.send({ type: "input", input, at });
  const current = (): Word =>
    (actor.getSnapshot().context.state as GardenState).word;
  const submit = (at: Instant = now()): void =>
    send(sending(current(), dictionary, freshRandom()), at);

  function choose(input: string, at: Instant = now()): void {
    send(input, at);
    const { chosen, tiles } = current();
    if (
      chosen.length === tiles.length &&
      dictionary.isWord(spelled({ tiles }, chosen))
    )
      submit(at);
  }

  function askForHint(at: Instant = now()): void {
    if (hints === 0 && word.hinted === undefined) setLackedHintAt(word);
    else send(HINT, at);
  }

  function actionOf(event: KeyboardEvent): ((at: Instant) => void) | undefined {
    const key = letterOf?.(event) ?? event.key;
    if (key === "Backspace" || key === "Delete")
      return (at) => send(TAKE_BACK, at);
    if (event.key === "Enter" || event.key === " ")
      return word.end ? (at): void => send(NEXT_WORD, at) : submit;
    if (event.code === "Digit1" || key === "?")
      return hasHints ? askForHint : undefined;
    if (event.code === "Digit0")
      return mayGiveUp ? (at): void => send(GIVE_UP, at) : undefined;
    return /^[\p{L}\p{M}'-]$/u.test(key)
      ? (at): void => choose(key.toLowerCase(), at)
      : undefined;
  }

  function onKey(event: KeyboardEvent): void {
    const action = actionOf(event);
    if (action === undefined) return;
    event.preventDefault();
    if (!event.repeat || event.key === "Backspace") action(timeOf(event));
  }

  // A new word must not start to fall while the player is elsewhere.
  function onGone(): void {
    if (round.outcome === null) send(NEXT_WORD);
    else if (
      document.hasFocus() &&
      game.field.current === document.activeElement
    )
      goOn?.();
  }

  return (
    <GameFrame
      {...framing}
      game={game}
      onKey={onKey}
      dials={null}
      keepsStage={goOn !== undefined}
      result={round.outcome !== null && result(round)}
    >
      <div className={styles.stage} data-garden>
        <Sky
          state={state}
          skin={plan.skin}
          grown={plan.grown}
          tempo={tempo}
          isLow={isLow}
          onGone={onGone}
        >
          {teaching ? (
            <p className={styles.teaching} role="status">
              {teaching.says(word)}
            </p>
          ) : content.level !== undefined ? (
            <Prospect actor={actor} />
          ) : (
            <p className={styles.teaching}>
              {content.puzzles.length > 1 &&
                `Word ${state.earlier.length + 1} of ${content.puzzles.length}`}
            </p>
          )}
          {hasHints && (
            <button
              type="button"
              tabIndex={-1}
              className={styles.hint}
              aria-label={`Hint: ${hints} left`}
              aria-keyshortcuts="1"
              onClick={() => askForHint()}
            >
              <Lightbulb size={20} />
              <b>{hints}</b>
              <kbd>key 1</kbd>
            </button>
          )}
        </Sky>
        <div className={styles.desk}>
          <Message
            word={word}
            sent={
              word.isTouched
                ? word.sent
                : (state.earlier.at(-1)?.sent ?? plan.carried)
            }
            notice={
              lackedHintAt === word
                ? plan.spendsHints
                  ? NO_HINTS
                  : "No hints are left for this list."
                : undefined
            }
          />
          {word.end?.isSolved === false ? (
            <button
              type="button"
              tabIndex={-1}
              className={styles.onward}
              onClick={() => send(NEXT_WORD)}
            >
              Next word <kbd>Enter</kbd>
            </button>
          ) : (
            <Controls
              word={word}
              canSend={teaching?.topic !== "spelling"}
              onTap={(tile) => choose(tapping(tile))}
              onTakeBack={() => send(TAKE_BACK)}
              onSend={() => submit()}
            />
          )}
          {mayGiveUp && !word.end && (
            <button
              type="button"
              tabIndex={-1}
              className={styles.giveUp}
              aria-keyshortcuts="0"
              onClick={() => send(GIVE_UP)}
            >
              <Flag size={14} />
              Give up <kbd>key 0</kbd>
            </button>
          )}
        </div>
      </div>
    </GameFrame>
  );
}
