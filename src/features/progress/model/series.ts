import { dayNumber, daysBetween, mondayOf, type Day } from "../../../core/days";
import { grouped } from "../../../core/grouped";
import type { PastRound } from "../../../core/history/past";
import { median } from "../../../core/review/strokes";
import { SECOND } from "../../../core/time";
import { accuracy, wpm } from "../../../core/typing/figures";
import {
  addTotals,
  figuresOf,
  totalsOf,
  type Totals,
} from "../../../core/progress/totals";

export type Grain = "round" | "day" | "week" | "month";

/** The rounds behind one point of a graph, newest first. */
export interface Span {
  /** Its place on the graph: the number of its first day, or of its round. */
  readonly x: number;
  readonly day: Day;
  readonly rounds: readonly PastRound[];
}

export interface Spans {
  readonly grain: Grain;
  /** Oldest first. */
  readonly spans: readonly Span[];
}

export interface SpeedAndAccuracy {
  readonly speed: number | undefined;
  readonly accuracy: number | undefined;
  /** Imported accuracies have no counts to add, so this is the middle round's. */
  readonly importedAccuracy: number | undefined;
}

export interface TrendPoint extends Span, SpeedAndAccuracy {
  readonly speedTrend: number | undefined;
  readonly accuracyTrend: number | undefined;
}

const FEWEST_DAYS = 5;
const MOST_POINTS = 120;
/** The trend at a point adds up this share of all the points, on each side of it. */
const TREND_REACH = 1 / 8;

const FIRST_DAY: Readonly<Record<Exclude<Grain, "round">, (day: Day) => Day>> =
  {
    day: (day) => day,
    week: mondayOf,
    month: (day) => `${day.slice(0, 7)}-01`,
  };

/** An interrupted or failed round stays out of trends, and so does one too short to have a speed. */
export function showsTrend(round: PastRound): boolean {
  if (round.activity === "game") return false;
  const isTimed = round.activity === "imported" || round.tally.active >= SECOND;
  return isTimed && round.outcome !== "interrupted" && round.outcome !== "lost";
}

export function speedAndAccuracyOf(
  rounds: readonly PastRound[],
  { speed, typed }: Totals = totalsOf(rounds),
): SpeedAndAccuracy {
  const imported = rounds
    .filter(({ activity }) => activity === "imported")
    .map(figuresOf);
  return {
    speed:
      speed.active >= SECOND
        ? wpm(speed)
        : median(imported.flatMap((own) => own.wpm ?? [])),
    accuracy: accuracy(typed) ?? undefined,
    importedAccuracy: median(imported.flatMap((own) => own.accuracy ?? [])),
  };
}

/** Cuts rounds, newest first, as finely as a graph can show. */
export function spansOf(rounds: readonly PastRound[]): Spans {
  const byDay = grouped(rounds, ({ day }) => day);
  if (byDay.size < FEWEST_DAYS && rounds.length <= MOST_POINTS) {
    const spans = rounds.toReversed().map((round, index) => ({
      x: index + 1,
      day: round.day,
      rounds: [round],
    }));
    return { grain: "round", spans };
  }
  const days = [...byDay.keys()].sort();
  const length = daysBetween(days[0] ?? "", days.at(-1) ?? "");
  const grain =
    days.length <= MOST_POINTS
      ? "day"
      : length / 7 < MOST_POINTS
        ? "week"
        : "month";
  const spans = [...grouped(days, FIRST_DAY[grain])].map(([day, inSpan]) => ({
    x: dayNumber(day),
    day,
    rounds: inSpan.toReversed().flatMap((one) => byDay.get(one) ?? []),
  }));
  return { grain, spans };
}

/** Each point and each trend adds counts and then divides. */
export function trendOf(spans: readonly Span[]): TrendPoint[] {
  const totals = spans.map(({ rounds }) => totalsOf(rounds));
  const reach = Math.ceil(spans.length * TREND_REACH);
  return spans.map((span, index) => {
    const own = speedAndAccuracyOf(span.rounds, totals[index]);
    const near = totals.slice(Math.max(0, index - reach), index + reach + 1);
    const { speed, typed } = addTotals(near);
    const hasTrend = spans.length > 2;
    return {
      ...span,
      ...own,
      speedTrend: hasTrend && speed.active >= SECOND ? wpm(speed) : undefined,
      accuracyTrend:
        hasTrend && own.accuracy !== undefined
          ? (accuracy(typed) ?? undefined)
          : undefined,
    };
  });
}
