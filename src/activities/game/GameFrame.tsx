import { Pause } from "lucide-react";
import type {
  KeyboardEvent as ReactKeyboardEvent,
  ReactElement,
  ReactNode,
} from "react";
import { now } from "../../browser/clock";
import { isShortcut } from "../../browser/keys/keyMeaning";
import { COUNT_IN } from "../../engine/round/clock";
import { SECOND } from "../../engine/time";
import { Action, takePrimaryAction } from "../../ui/Action";
import type { Figure } from "../../ui/figures/describe";
import { Value } from "../../ui/figures/Figures";
import { describeGame } from "../../ui/figures/game";
import { TabTitle } from "../../ui/Page";
import { IdleCard, PauseCard } from "../../ui/round/Panels";
import { RoundBar } from "../../ui/round/RoundBar";
import { RoundFrame } from "../../ui/round/RoundFrame";
import styles from "./Game.module.css";
import type { GamePlan, RoundOf } from "./plan";
import { SoundSwitch } from "./sound";
import type { RunningGame } from "./useGame";

/** What a screen says of a game's round, whichever game it is. */
export interface Framing {
  /** Stands above the title. */
  readonly caption: string;
  /** Must lead to a new plan. */
  readonly onRestart: () => void;
  /** The ways on from a pause, after "Carry on". */
  readonly waysOut?: ReactNode;
}

interface GameFrameProps extends Framing {
  readonly game: RunningGame;
  readonly dials: ReactNode;
  readonly tools?: ReactNode;
  /** A key in play. Shortcuts are left to the browser. */
  readonly onKey: (event: KeyboardEvent) => void;
  /** Whether the game is still drawn once the round is complete. */
  readonly keepsStage?: boolean;
  /** Drawn only once the round is complete. */
  readonly result: ReactNode;
  /** Drawn only in play. Its buttons stay out of the Tab order, since each has a key. */
  readonly children: ReactNode;
}

export function figuresOfGame({
  plan: { game },
  state,
  clock,
}: RoundOf<GamePlan>): Figure[] {
  return describeGame(game.tallyOf(state), clock.banked, game.scoring);
}

function CountIn(): ReactElement {
  const seconds = COUNT_IN / SECOND;
  return (
    <div
      className={styles.countIn}
      role="status"
      aria-label={`Starting in ${seconds} seconds`}
    >
      {Array.from({ length: seconds }, (_, second) => (
        <b key={second} aria-hidden style={{ animationDelay: `${second}s` }}>
          {seconds - second}
        </b>
      ))}
    </div>
  );
}

function Idle({
  figures,
}: {
  readonly figures: readonly Figure[];
}): ReactElement {
  const [score, accuracy] = figures;
  return (
    <IdleCard figures={figures}>
      The clock stopped at {score && <Value figure={score} />} points and{" "}
      {accuracy && <Value figure={accuracy} />} accuracy. Play on to start it.
    </IdleCard>
  );
}

/** All that the games share: the bar, the pause, the count-in, and who has the keys. */
export function GameFrame(props: GameFrameProps): ReactElement {
  const {
    game,
    caption,
    dials,
    tools,
    waysOut,
    onRestart,
    onKey,
    result,
    children,
  } = props;
  const { actor, phase, clock, field, round, isCountingIn } = game;
  const { title } = round.plan.billing;
  const isInPlay = phase === "playing" || phase === "idle";
  const resume = (): void => actor.send({ type: "resume", at: now() });

  function onKeyDown({ nativeEvent: event }: ReactKeyboardEvent): void {
    if (isShortcut(event)) return;
    // Space would scroll, and in Firefox ' and / would open Quick Find, which takes the keys.
    if (event.target === field.current && /^[ '/]$/.test(event.key))
      event.preventDefault();
    if (isInPlay) return onKey(event);
    // The next round follows by itself only while the field has the keys.
    if (event.key === "Escape" && props.keepsStage)
      document.querySelector<HTMLElement>("main [data-primary]")?.focus();
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    takePrimaryAction();
  }

  return (
    <RoundFrame
      phase={phase}
      clock={clock}
      field={field}
      className={styles.round}
      onReturn={resume}
    >
      <TabTitle>{title}</TabTitle>
      <div
        ref={field}
        className={styles.field}
        role="group"
        aria-label="The game"
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {(isInPlay || props.keepsStage) && children}
        {isCountingIn && <CountIn />}
      </div>
      <div className={styles.bar}>
        <RoundBar
          caption={caption}
          title={title}
          onRestart={onRestart}
          tools={
            <>
              {tools}
              <SoundSwitch />
              {phase !== "level-complete" && (
                <Action
                  kind="quiet"
                  label="Pause"
                  onClick={() => actor.send({ type: "escape", at: now() })}
                >
                  <Pause size={18} />
                </Action>
              )}
            </>
          }
        >
          {dials}
        </RoundBar>
      </div>
      {phase === "idle" && <Idle figures={figuresOfGame(round)} />}
      {phase === "paused" && (
        <PauseCard figures={figuresOfGame(round)} onResume={resume}>
          {waysOut}
        </PauseCard>
      )}
      {phase === "level-complete" && result}
    </RoundFrame>
  );
}
