import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from "react";
import { optionOf, Options } from "../../activities/grammar/Options";
import { Sentence } from "../../activities/grammar/Sentence";
import { now } from "../../browser/clock";
import { isShortcut } from "../../browser/keys/keyMeaning";
import { useRound } from "../../browser/round/useRound";
import { useRoundReading } from "../../browser/round/useRoundReading";
import { ballot } from "../../engine/rooms/ballot";
import type { VersusView } from "../../engine/rooms/messages";
import { SECOND } from "../../engine/time";
import { Action, Actions, takePrimaryAction } from "../../ui/Action";
import { countOf } from "../../ui/figures/format";
import { Meter } from "../../ui/Meter";
import { Aside, Card, TabTitle } from "../../ui/Page";
import { RoundFrame } from "../../ui/round/RoundFrame";
import { Lanes } from "./Lanes";
import { Countdown } from "./RaceScene";
import { startAt } from "./raceWiring";
import type { SceneProps } from "./Room";
import styles from "./Rooms.module.css";
import { useSecondsTo } from "./useSecondsTo";

type VersusProps = SceneProps & { readonly versus: VersusView };

/** Runs a player's answer to one question on the statechart. */
function Ballot({
  versus,
  connection,
  zero: latest,
  visit,
  children,
}: VersusProps & {
  readonly children: (
    chosen: number | undefined,
    choose: (option: number) => void,
  ) => ReactNode;
}): ReactElement {
  const field = useRef<HTMLDivElement>(null);
  const [[plan, zero]] = useState(
    () =>
      [
        { activity: ballot, setup: versus.chosen, pausesOnBlur: false },
        latest,
      ] as const,
  );
  const { actor, phase, clock } = useRound(plan, field);
  const chosen = useRoundReading(
    actor,
    ({ state }) => state as number | undefined,
  );
  const isClosed = versus.closed !== undefined;
  const report = useEffectEvent((option: 0 | 1) =>
    connection.send({
      kind: "answer",
      round: versus.id,
      question: versus.number,
      option,
    }),
  );
  useEffect(() => startAt(actor, zero), [actor, zero]);
  useEffect(() => {
    if (isClosed) actor.send({ type: "stop", at: now() });
  }, [actor, isClosed]);
  // It is sent again after a reconnection, in case it was lost.
  useEffect(() => {
    if (chosen === 0 || chosen === 1) report(chosen);
  }, [chosen, visit]);

  const choose = (option: number): void =>
    actor.send({ type: "input", input: String(option), at: now() });
  return (
    <RoundFrame
      phase={phase}
      clock={clock}
      field={field}
      onReturn={() => undefined}
    >
      <div
        ref={field}
        className={styles.question}
        role="group"
        aria-label="The question"
        tabIndex={0}
        onKeyDown={({ nativeEvent: event }) => {
          if (event.key === "Enter" && !event.repeat) takePrimaryAction();
          else if (!isShortcut(event)) choose(optionOf(event));
        }}
      >
        {children(isClosed ? versus.chosen : chosen, choose)}
      </div>
    </RoundFrame>
  );
}

function TimeLeft({
  until,
  seconds,
}: {
  readonly until: number;
  readonly seconds: number;
}): ReactElement {
  const left = useSecondsTo(until);
  return (
    <div className={styles.timeLeft} role="timer" aria-label="Seconds left">
      <Meter label="Time left" percent={(100 * left) / seconds} />
      <b>{left}</b>
    </div>
  );
}

export function VersusScene(props: VersusProps): ReactElement {
  const { versus, view, connection, zero } = props;
  const { question, closed, number, of, seconds } = versus;
  const isPlaying = versus.players.includes(view.self ?? -1);
  const right = closed && question?.options[closed.right];

  const asked = (
    chosen?: number,
    choose?: (option: number) => void,
  ): ReactNode =>
    question && (
      <>
        <div aria-live="polite">
          <Sentence
            question={{ ...question, answers: [] }}
            filled={right}
            showsCue={false}
          />
        </div>
        <Options
          options={question.options}
          chosen={question.options[chosen ?? -1]}
          right={right}
          onChoose={(option) => choose?.(question.options.indexOf(option))}
        />
        <div role="status">
          {closed && isPlaying && (
            <p data-verdict={chosen === closed.right ? "right" : "wrong"}>
              <b>
                {chosen === closed.right
                  ? "Right! +10"
                  : chosen === undefined
                    ? "No answer in time."
                    : "Not this time."}
              </b>
            </p>
          )}
          {closed && <p>{closed.rule}</p>}
          {closed && view.role !== "player" && (
            <Aside>
              {countOf(closed.votes[closed.right] ?? 0, "player")} of{" "}
              {versus.players.length} got it right.
            </Aside>
          )}
          {!closed && chosen !== undefined && (
            <Aside>Your answer is in. Wait for the others.</Aside>
          )}
        </div>
      </>
    );

  return (
    <>
      <TabTitle>{versus.title}</TabTitle>
      <header>
        <h1>
          Question {number + 1} of {of}
        </h1>
        <Aside>
          {versus.title} · Room{" "}
          <span data-testid="room-code">{connection.code}</span>
          {view.role === "player" &&
            !isPlaying &&
            " · You are watching this round, and will play the next."}
        </Aside>
      </header>
      <Card className={styles.watching}>
        {!question && <Countdown zero={zero} />}
        {question && !closed && (
          <TimeLeft until={zero + seconds * SECOND} seconds={seconds} />
        )}
        {question &&
          (isPlaying ? (
            <Ballot key={number} {...props}>
              {asked}
            </Ballot>
          ) : (
            <div className={styles.question}>{asked()}</div>
          ))}
        {question && view.role === "host" && (
          <Actions>
            <Action
              kind={closed ? "primary" : "plain"}
              onClick={() =>
                connection.send({ kind: "advance", from: versus.step })
              }
            >
              {closed
                ? number + 1 < of
                  ? "Next question"
                  : "Show the results"
                : "Close the question"}
            </Action>
          </Actions>
        )}
      </Card>
      <Lanes connection={connection} view={view} round={versus} />
    </>
  );
}
