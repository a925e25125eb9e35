import { t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import { SAMPLES_KEPT, streakOf, type Sample } from "../../../core/pace/pace";
import { useRoundReading } from "../../round/useRoundReading";
import styles from "./PaceStrip.module.css";
import type { TypingActor } from "../plan";

const HEIGHT = 10;
/** In WPM. Without it, an even pace would be drawn as wild swings. */
const LEAST_RANGE = 24;

type Speeds = Pick<Sample, "rolling" | "goal">;

interface ReadingProps {
  readonly stat?: string;
  readonly label: string;
  readonly value: number | undefined;
  readonly className?: string;
}

export function Reading({
  stat,
  label,
  value,
  className,
}: ReadingProps): ReactElement {
  return (
    <span className={styles.reading}>
      <span className={className}>{label}</span>
      {value === undefined ? (
        <b>–</b>
      ) : (
        <data data-stat={stat} value={value}>
          {Math.round(value)}
        </data>
      )}
    </span>
  );
}

/** Plain SVG paths: a chart library would cost more than the rest of a keystroke. */
export function RunningGraph({
  samples,
}: {
  readonly samples: readonly Speeds[];
}): ReactElement {
  const speeds = samples.flatMap(({ rolling, goal }) => [
    rolling,
    goal ?? rolling,
  ]);
  const [low, high] = [Math.min(...speeds), Math.max(...speeds)];
  const heightOf = (wpm: number): number =>
    HEIGHT *
    (0.5 - (wpm - (low + high) / 2) / Math.max(high - low, LEAST_RANGE));
  const pathOf = (speed: (sample: Speeds) => number): string =>
    samples
      .map(
        (sample, index) =>
          // eslint-disable-next-line lingui/no-unlocalized-strings -- a path's commands
          `${index === 0 ? "M" : "L"}${index} ${heightOf(speed(sample)).toFixed(1)}`,
      )
      .join("");
  return (
    <svg
      className={styles.graph}
      viewBox={`0 -1 ${SAMPLES_KEPT - 1} ${HEIGHT + 2}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path
        className={styles.goalLine}
        d={pathOf(({ goal, rolling }) => goal ?? rolling)}
      />
      <path d={pathOf(({ rolling }) => rolling)} />
    </svg>
  );
}

/** Redraws at each sample, not at each key. */
export function PaceStrip({
  actor,
}: {
  readonly actor: TypingActor;
}): ReactElement {
  const samples = useRoundReading(actor, ({ state }) => state.pace.samples);
  const goal = useRoundReading(actor, ({ state }) => state.pace.steering?.wpm);
  const streak = useRoundReading(actor, ({ state }) => streakOf(state.pace));
  const isRace = useRoundReading(
    actor,
    ({ state }) => state.goal?.kind === "race",
  );
  const labels = useMemo(
    () => ({
      pace: t`Pace`,
      goal: isRace ? t`Best` : t`Goal`,
      streak: t`Streak`,
    }),
    [isRace],
  );
  return (
    <div className={styles.strip} data-testid="pace">
      <Reading
        stat="rolling-wpm"
        label={labels.pace}
        value={samples.at(-1)?.rolling}
        className={styles.paceKey}
      />
      <Reading
        stat="goal-wpm"
        label={labels.goal}
        value={goal}
        className={styles.goalKey}
      />
      <RunningGraph samples={samples} />
      <Reading stat="streak" label={labels.streak} value={streak} />
    </div>
  );
}
