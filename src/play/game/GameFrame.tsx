import { t } from "@lingui/core/macro";
import { Pause } from "lucide-react";
import {
  useId,
  type KeyboardEvent as ReactKeyboardEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from "react";
import { now } from "../../platform/clock";
import { isShortcut } from "../../platform/keys/keyMeaning";
import { timeLimitOf } from "../../core/games/timeLimit";
import { Action, takePrimaryAction } from "../../ui/Action";
import { TabTitle } from "../../ui/Page";
import { PauseCard } from "../round/Panels";
import { RoundBar } from "../round/RoundBar";
import { RoundFrame } from "../round/RoundFrame";
import { CountIn } from "./CountIn";
import { figuresOfGame } from "./figures";
import styles from "./Game.module.css";
import { Idle } from "./Idle";
import { RoundKey, Say } from "./Say";
import { SoundSwitch } from "./sound";
import { TimerSwitch } from "./TimerSwitch";
import type { RunningGame } from "./useGame";
import { gameNamed } from "../../core/catalog";
import { gameTitle } from "../../i18n/games";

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
  readonly game: Omit<RunningGame, "send">;
  readonly dials?: ReactNode;
  /** How to play by keyboard, for a screen reader. */
  readonly howToPlay: string;
  /** A key in play. Shortcuts are left to the browser. */
  readonly onKey?: (event: KeyboardEvent) => void;
  /** A text field among the children, which takes the keys in the frame's place. */
  readonly typedIn?: RefObject<HTMLElement | null>;
  /** Given by a game that may have a time limit. */
  readonly keepTimed?: (isTimed: boolean) => Promise<unknown>;
  /** Whether the game is still drawn once the round is complete. */
  readonly keepsStage?: boolean;
  /** Drawn only once the round is complete. */
  readonly result: ReactNode;
  /** Drawn only in play. Its buttons stay out of the Tab order, since each has a key. */
  readonly children: ReactNode;
}

/** All that the games share: the bar, the pause, the count-in, and who has the keys. */
export function GameFrame(props: GameFrameProps): ReactElement {
  const { game, caption, onRestart, onKey, keepTimed, keepsStage } = props;
  const { actor, phase, clock, field, round, isCountingIn } = game;
  const { setup, label, key } = round.plan;
  const howToId = useId();
  const isInPlay = ["intro", "playing", "idle"].includes(phase);
  const resume = (): void => actor.send({ type: "resume", at: now() });
  const pause = (): void => actor.send({ type: "escape", at: now() });

  function onKeyDown({ nativeEvent: event }: ReactKeyboardEvent): void {
    if (isShortcut(event)) return;
    // Space would scroll, and in Firefox ' and / would open Quick Find, which takes the keys.
    if (event.target === field.current && /^[ '/]$/.test(event.key))
      event.preventDefault();
    if (isInPlay) return onKey?.(event);
    // The next round follows by itself only while the field has the keys.
    if (event.key === "Escape" && keepsStage)
      document.querySelector<HTMLElement>("main [data-primary]")?.focus();
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    takePrimaryAction();
  }

  const tools = (
    <>
      <SoundSwitch />
      {phase !== "level-complete" && (
        <Action kind="quiet" label={t`Pause`} onClick={pause}>
          <Pause size={18} />
        </Action>
      )}
    </>
  );
  return (
    <RoundKey value={key}>
      <RoundFrame
        phase={phase}
        clock={clock}
        field={field}
        className={styles.round}
        onReturn={resume}
      >
        <TabTitle>{label.title}</TabTitle>
        <p id={howToId} hidden>
          {props.howToPlay}{" "}
          {timeLimitOf(setup) === "on"
            ? t`Escape pauses, and lets you turn the timer off.`
            : t`Escape pauses.`}
        </p>
        <div
          ref={field}
          className={styles.field}
          // In any other role, a screen reader keeps letters and digits for its own commands.
          role="application"
          aria-label={gameTitle(gameNamed(setup.game))}
          aria-describedby={howToId}
          tabIndex={props.typedIn ? -1 : 0}
          onFocus={() => props.typedIn?.current?.focus({ preventScroll: true })}
          onKeyDown={onKeyDown}
        >
          {isCountingIn && <CountIn />}
          {(isInPlay || keepsStage) && props.children}
        </div>
        <div className={styles.bar}>
          <RoundBar
            caption={caption}
            title={label.title}
            onRestart={onRestart}
            tools={tools}
          >
            {props.dials}
          </RoundBar>
        </div>
        {phase === "idle" && <Idle figures={figuresOfGame(round)} />}
        {phase === "paused" && (
          <PauseCard figures={figuresOfGame(round)} onResume={resume}>
            <Say>{t`Paused.`}</Say>
            {keepTimed && (
              <TimerSwitch
                content={setup}
                keep={keepTimed}
                onKept={onRestart}
              />
            )}
            {props.waysOut}
          </PauseCard>
        )}
        {phase === "level-complete" && !game.isBeingReplaced && props.result}
      </RoundFrame>
    </RoundKey>
  );
}
