import { Check, Repeat2, X } from "lucide-react";
import { useId, useState, type ReactElement, type ReactNode } from "react";
import { now, timeOf } from "../../browser/clock";
import { belongsToInputMethod } from "../../browser/keys/keyMeaning";
import type { Pose } from "../../content/grammar/character";
import {
  answering,
  grammarBlitz,
  inReview,
  NEXT,
  type GrammarState,
} from "../../engine/grammar/grammar";
import { answerMeant } from "../../engine/grammar/judge";
import type { Turn } from "../../engine/grammar/turns";
import type { Instant } from "../../engine/time";
import { Dial } from "../../ui/round/Dial";
import { GameFrame, type Framing } from "../game/GameFrame";
import { playIfWanted } from "../game/sound";
import { useGame, useMoves } from "../game/useGame";
import { AnswerField } from "./AnswerField";
import { Feedback } from "./Feedback";
import styles from "./Grammar.module.css";
import { optionOf, Options } from "./Options";
import type { GrammarPlan, GrammarRound } from "./plan";
import { Sentence } from "./Sentence";
import { ARCADE } from "./sounds";
import { Speaker } from "./Sprite";
import { keepAnswer } from "./standing";
import { Timer } from "./Timer";

interface GrammarGameProps extends Framing {
  readonly plan: GrammarPlan;
  readonly result: (round: GrammarRound) => ReactNode;
}

const STREAK = 3;
/** An Enter this soon after the time ran out was meant to send the answer, not to skip its rule. */
const TOO_LATE_BY = 800;

function showIfBelow(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function poseOf(state: GrammarState): Pose {
  const answer = inReview(state);
  if (answer === undefined) return "idle";
  if (answer.verdict === "wrong") return "wrong";
  return state.streak >= STREAK ? "streak" : "correct";
}

function Pips({
  answers,
  content,
  number,
}: GrammarState & { readonly number: number }): ReactElement {
  return (
    <div
      className={styles.pips}
      role="img"
      aria-label={`Question ${number} of ${content.questions.length}`}
    >
      {content.questions.map((_, index) => {
        const verdict = answers[index]?.verdict;
        const mark =
          verdict === "wrong" ? <X size={14} /> : <Check size={14} />;
        return (
          <span
            key={index}
            data-pip={verdict ?? (index + 1 === number ? "now" : "later")}
          >
            {verdict ? mark : index + 1}
          </span>
        );
      })}
    </div>
  );
}

export function GrammarGame({
  plan: next,
  result,
  ...framing
}: GrammarGameProps): ReactElement {
  const game = useGame(next);
  const { actor, round, isCountingIn } = game;
  const { plan, state } = round;
  const { turn } = state;
  const answer = inReview(state);
  const number = state.answers.length + Number(answer === undefined);
  const sentenceId = useId();
  const [draft, setDraft] = useState<{
    readonly turn?: Turn;
    readonly text: string;
  }>({ text: "" });
  const typed = draft.turn === turn ? draft.text : "";

  useMoves(game, ({ state: after, outcome }, before) => {
    const [given, pose] = [after.answers[before.answers.length], poseOf(after)];
    if (given) keepAnswer(given);
    if (outcome === "finished") playIfWanted(ARCADE.finished);
    else if (pose !== "idle") playIfWanted(ARCADE[pose]);
  });

  const send = (input: string, at: Instant = now()): void =>
    actor.send({ type: "input", input, at });

  function onKey(event: KeyboardEvent): void {
    const at = timeOf(event);
    const option = turn?.options?.[optionOf(event)];
    if (event.key === " " && turn?.options) event.preventDefault();
    if (event.repeat || belongsToInputMethod(event)) return;
    if (option !== undefined) send(answering(option), at);
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (answer === undefined) send(answering(typed), at);
    else if (
      answer.given !== undefined ||
      typed === "" ||
      at - round.now > TOO_LATE_BY
    )
      send(NEXT, at);
  }

  return (
    <GameFrame
      {...framing}
      game={game}
      onKey={onKey}
      result={round.outcome !== null && result(round)}
      dials={
        <>
          <Dial
            value={String(grammarBlitz.tallyOf(state).score)}
            label="score"
          />
          <Dial value={String(state.streak)} label="streak" />
        </>
      }
    >
      {turn && (
        <div className={styles.stage}>
          <div className={styles.top}>
            <Pips {...state} number={number} />
            {turn.seconds !== undefined && !answer && (
              <Timer
                actor={actor}
                shownAt={state.shownAt}
                seconds={turn.seconds}
              />
            )}
          </div>
          <div
            className={styles.asking}
            data-hidden={isCountingIn || undefined}
          >
            <div aria-live="polite">
              <Sentence
                id={sentenceId}
                question={turn.question}
                showsCue={!turn.options && !answer}
                filled={
                  answer &&
                  (answerMeant(turn.question, answer.given ?? "") ??
                    turn.question.answers[0])
                }
              />
            </div>
            <p className={styles.hint}>
              {turn.isRepeat && (
                <b>
                  <Repeat2 size={16} /> Back for another try, and an extra point
                </b>
              )}
              {turn.hasHint && <span>signal: {turn.question.signal}</span>}
            </p>
            {turn.options ? (
              <Options
                options={turn.options}
                chosen={answer?.given}
                right={answer && turn.question.answers[0]}
                onChoose={(option) => send(answering(option))}
              />
            ) : (
              <div className={styles.controls}>
                <AnswerField
                  value={typed}
                  isOpen={!answer && !isCountingIn}
                  describedBy={sentenceId}
                  onChange={(text) => setDraft({ turn, text })}
                />
                {!answer && (
                  <button
                    type="button"
                    tabIndex={-1}
                    className={styles.go}
                    onClick={() => send(answering(typed))}
                  >
                    Check <kbd aria-hidden>Enter</kbd>
                  </button>
                )}
              </div>
            )}
          </div>
          <div role="status" className={styles.after}>
            {answer && <Feedback answer={answer} />}
          </div>
          <div className={styles.foot}>
            <Speaker
              character={plan.character}
              pose={poseOf(state)}
              line={plan.mood + number}
            />
            {answer && (
              <button
                type="button"
                tabIndex={-1}
                className={styles.go}
                ref={showIfBelow}
                onClick={() => send(NEXT)}
              >
                {number < state.content.questions.length ? "Next" : "Finish"}{" "}
                <kbd aria-hidden>Enter</kbd>
              </button>
            )}
          </div>
        </div>
      )}
    </GameFrame>
  );
}
