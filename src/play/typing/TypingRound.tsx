import { t } from "@lingui/core/macro";
import {
  useCallback,
  useEffect,
  useId,
  useRef,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from "react";
import { Flow } from "../../platform/actors/Flow";
import { now } from "../../platform/clock";
import { attendantOf } from "../round/attendants";
import { RoundHost } from "../round/RoundHost";
import { useHostedRound, useRound } from "../round/useRound";
import { useRoundReading } from "../round/useRoundReading";
import { settings } from "../../platform/storage/settings";
import { useAtom } from "@xstate/store-react";
import type { Phase } from "../../core/round/machine";
import { WhenReady } from "../../ui/WhenReady";
import { Captions, type CaptionSink } from "../../ui/captions";
import { KeyboardSpace } from "../keyboard/Keyboard";
import { TabTitle } from "../../ui/Page";
import { RoundBar } from "../round/RoundBar";
import { RoundFrame } from "../round/RoundFrame";
import { aidsMachine, type AidsActor } from "./aids";
import { Hint } from "./Hint";
import { KeyboardSwitch } from "./KeyboardSwitch";
import { KeyGuide } from "./KeyGuide";
import { LiveFigures, LiveProgress } from "./LiveFigures";
import { Idle, Paused } from "./panels/Stopped";
import type { PlannedRound, TypingPlan, TypingActor } from "./plan";
import { PaceStrip } from "./pace/PaceStrip";
import { Prepared } from "./plans/Prepared";
import { LiveText, type LiveTextProps } from "./text/LiveText";
import styles from "./TypingRound.module.css";
import { useKeys, type KeyNews } from "./useKeys";

interface TypingRoundProps {
  readonly plan: TypingPlan;
  /** Stands above the title: "Lesson 3 of 70". */
  readonly caption: string;
  /** Shown under the text until the first key. */
  readonly tip?: ReactNode;
  /** What is being copied. It stands over the text, while that is in play. */
  readonly source?: ReactNode;
  /** Draws the text in another way. */
  readonly Text?: ComponentType<LiveTextProps>;
  /** Needed by a plan that has an intro. */
  readonly intro?: (actor: TypingActor, keyNews: KeyNews) => ReactNode;
  /** Whether a pause offers to finish there. */
  readonly canStop?: boolean;
  /** Joins the round to something outside it, and gives a way to part them. */
  readonly wire?: (actor: TypingActor) => () => void;
  /** Must lead to a new plan. A race has none. */
  readonly onRestart?: (round: PlannedRound, phase: Phase) => void;
  readonly result: (round: PlannedRound) => ReactNode;
}

/** Redraws only when the chart changes state. Its parts follow the keys for themselves. */
function RunningRound(
  props: TypingRoundProps & { readonly aids: AidsActor },
): ReactElement {
  const {
    plan,
    caption,
    tip,
    Text = LiveText,
    intro,
    canStop = false,
    wire,
    onRestart,
    result,
  } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const textId = useId();
  const { actor, phase, clock } = useRound(plan, field);
  const keyNews = useKeys(actor, field);
  const { familiarity } = props.aids.getSnapshot().context;
  const chosen = useAtom(settings);
  const keyboard = plan.keyboard ?? chosen.keyboard;
  const ended = useRoundReading(actor, (round) =>
    round.outcome === null ? undefined : round,
  );
  useEffect(() => wire?.(actor), [actor, wire]);

  // In a zoomed window the text may be below the fold.
  useEffect(() => {
    document.getElementById(textId)?.scrollIntoView({ block: "nearest" });
  }, [textId, phase, clock, plan]);

  const isInPlay = phase === "playing" || phase === "idle";
  const isPaced = !!plan.setup.goal && chosen.livePace === "shown";
  return (
    <RoundFrame
      phase={phase}
      clock={clock}
      field={field}
      className={styles.round}
      onReturn={() => actor.send({ type: "resume", at: now() })}
    >
      <TabTitle>{plan.label.title}</TabTitle>
      <textarea
        ref={field}
        className={styles.field}
        aria-label={t`Type the text`}
        aria-describedby={isInPlay && !plan.isDictated ? textId : undefined}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
      <RoundBar
        caption={caption}
        title={plan.label.title}
        tools={!plan.isBare && !plan.keyboard && !ended && <KeyboardSwitch />}
        onRestart={
          onRestart &&
          ((): void => onRestart(actor.getSnapshot().context, phase))
        }
      >
        {!plan.isBare && <LiveFigures actor={actor} face={clock} />}
      </RoundBar>

      {phase === "intro" && intro?.(actor, keyNews)}
      {isInPlay && props.source}
      {isInPlay && (
        <div
          className={styles.paper}
          data-paced={isPaced}
          data-script={!!plan.setup.passage.script}
        >
          <Text actor={actor} id={textId} lines={chosen.lines} />
          {!plan.isBare && chosen.liveProgress === "shown" && (
            <LiveProgress actor={actor} label={t`Round done`} />
          )}
          {isPaced && (
            // As an item of the grid, the strip would lay the page out again at each sample.
            <div>
              <PaceStrip actor={actor} />
            </div>
          )}
        </div>
      )}
      {phase === "playing" && (
        <Hint
          actor={actor}
          layoutName={plan.layout.name}
          capsLock={keyNews.capsLock}
          objection={keyNews.objection}
          opening={tip}
        />
      )}
      {phase === "idle" && <Idle actor={actor} />}
      {isInPlay && keyboard !== "hidden" && !plan.isBare && (
        <WhenReady space={<KeyboardSpace />}>
          <KeyGuide
            actor={actor}
            familiarity={keyboard === "fading" ? familiarity : undefined}
          />
        </WhenReady>
      )}
      {phase === "paused" && <Paused actor={actor} canStop={canStop} />}
      {phase === "level-complete" && ended?.plan === plan && result(ended)}
    </RoundFrame>
  );
}

function AidedRound(props: TypingRoundProps): ReactElement {
  const round = useHostedRound<TypingPlan>();
  const showCaption = useCallback<CaptionSink>(
    (caption) => {
      attendantOf(round, "captions")?.send({ type: "show", caption });
      return () =>
        attendantOf(round, "captions")?.send({ type: "withdraw", caption });
    },
    [round],
  );
  return (
    <Captions value={showCaption}>
      <Flow key={round.id} logic={aidsMachine} input={round}>
        {(aids) => <RunningRound {...props} aids={aids} />}
      </Flow>
    </Captions>
  );
}

export function TypingRound(props: TypingRoundProps): ReactElement {
  return (
    <Prepared plan={props.plan}>
      {(plan) => (
        <RoundHost plan={plan}>
          <AidedRound {...props} plan={plan} />
        </RoundHost>
      )}
    </Prepared>
  );
}
