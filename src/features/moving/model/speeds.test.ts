import { expect, test } from "vitest";
import type { PastRound } from "../../../core/history/past";
import { imported, typed } from "../../../core/history/testing/rounds";
import { seededRandom } from "../../../core/random";
import { MINUTE } from "../../../core/time";
import { forecastOf, pointsOf } from "./forecast";
import { lessonOf, MOVING } from "./marks";
import { oldSpeedOf, roundsOfMove, samplesOf, type Sample } from "./speeds";
import { moveOf } from "./testing/moves";

const move = await moveOf("us", "us(graphite)");
const TEST = { kind: "test", href: "#/test?seconds=60" } as const;

/** A minute at that speed, on that day of March. */
function round(day: number, wpm: number, layout: string, more = {}) {
  const given = { layout, source: TEST, outcome: "finished", ...more } as const;
  return typed(`2026-03-0${day}`, 5 * wpm, 0, 60, given);
}

function staged(day: number, wpm: number, name?: string) {
  const lesson = lessonOf(move, name);
  const source = { kind: "lesson", course: MOVING, lesson };
  return round(day, wpm, move.to.id, { source });
}

test("the old speed is from running text on the old layout before the move, unless one is given", () => {
  const history: PastRound[] = [
    round(6, 30, "us"),
    staged(5, 12, "keys etn"),
    round(4, 200, "us", { source: { kind: "link" } }),
    round(4, 10, "us", { outcome: "interrupted" }),
    round(3, 20, "de"),
    round(2, 70, "us"),
    round(1, 60, "us"),
  ];
  expect(oldSpeedOf(move, history, [])).toEqual({
    source: "history",
    wpm: 65,
    rounds: 2,
  });
  expect(oldSpeedOf(move, history, ["1 given 90"])?.wpm).toBe(90);
  expect(oldSpeedOf(move, history.slice(1, 5), [])).toBeUndefined();
  expect(oldSpeedOf(move, [imported("2026-03-01")], [])?.wpm).toBe(80);
});

test("all time on the new layout is practice, and only whole rounds on every key compare", () => {
  const history = [
    round(6, 25, move.to.id),
    staged(5, 20),
    round(4, 99, move.to.id, { outcome: "interrupted" }),
    round(3, 60, "us"),
    staged(2, 15, "keys etn"),
    round(1, 50, move.to.id),
  ];
  expect(pointsOf(samplesOf(move, roundsOfMove(move, history)))).toEqual([
    { practice: MINUTE, wpm: 15, isWhole: false },
    { practice: 3 * MINUTE, wpm: 20, isWhole: true },
    { practice: 4 * MINUTE, wpm: 25, isWhole: true },
  ]);
});

/** Twenty one-minute rounds a day. Days vary by up to 6% either way, and rounds by 15%. */
function learner(speedAt: (minutes: number) => number, days: number, seed = 1) {
  const random = seededRandom(seed);
  const vary = (by: number) => 1 + by * (2 * random() - 1);
  const moods = Array.from({ length: days }, () => vary(0.06));
  return Array.from({ length: 20 * days }, (_, index): Sample => {
    const day = Math.floor(index / 20);
    return {
      practice: (index + 1) * MINUTE,
      day: String(day),
      correct: 5 * speedAt(index + 1) * moods[day]! * vary(0.15),
      active: MINUTE,
      isWhole: day > 0,
    };
  });
}

const power = (minutes: number) => 60 * (minutes / 900) ** 0.3;
const logarithm = (minutes: number) => 60 + 11 * Math.log(minutes / 900);

test.each([
  ["power law", power],
  ["logarithm", logarithm],
])("the range holds the truth for nine in ten learners on a %s", (_, curve) => {
  const left = (900 - 300) * MINUTE;
  const held = Array.from({ length: 100 }, (_, seed) =>
    forecastOf(learner(curve, 15, seed), 60),
  )
    .filter((one) => one.kind === "range")
    .filter(({ least, most = Infinity }) => least <= left && left <= most);
  expect(held.length).toBeGreaterThanOrEqual(90);
  // "At least so long" is easily true, so most must have both ends.
  expect(held.filter(({ most }) => most).length).toBeGreaterThan(50);
});

test("there is no forecast from four days, a plateau or a distant goal", () => {
  expect(forecastOf(learner(power, 5), 60).kind).toBe("early");
  expect(forecastOf(learner(power, 15), 200).kind).toBe("unclear");
  const told = Array.from({ length: 100 }, (_, seed) =>
    forecastOf(
      learner(() => 40, 15, seed),
      60,
    ),
  ).filter(({ kind }) => kind !== "unclear");
  expect(told).toEqual([]);
});

test("being back takes three minutes at the old speed, and not one lucky round", () => {
  const fast = learner(() => 80, 2);
  expect(forecastOf(fast.slice(0, 22), 60).kind).toBe("early");
  expect(forecastOf(fast.slice(0, 23), 60).kind).toBe("back");
});
