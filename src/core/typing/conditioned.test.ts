import fc from "fast-check";
import { expect, test } from "vitest";
import { setsRecord } from "../history/save";
import { replay } from "../round/replay";
import { play } from "../round/testing/player";
import { causeOfLoss, type Conditions } from "../tests/conditions";
import { ms } from "../time";
import { asScored, conditioned, keptInWord } from "./conditioned";
import { tallyOf, type Tally } from "./figures";
import { toPassage } from "./passage";
import { typing, type Rule } from "./typing";

const LONG = "abcd ".repeat(200).trim();
const LABEL = {
  profile: "",
  title: "",
  layout: "us",
  source: { kind: "test", href: "" },
} as const;

function under(
  conditions: Conditions,
  text = LONG,
  seconds?: number,
  rule: Rule = "free",
) {
  return play(text, rule, {
    activity: conditioned(conditions),
    setup: { passage: toPassage(text), rule, seconds },
  });
}

type Typist = ReturnType<typeof under>;

function scoredTally({ round, activeSeconds }: Typist): Tally {
  return tallyOf(asScored(round.state), ms(Math.round(activeSeconds * 1000)));
}

function press(typist: Typist, conditions: Conditions, key: string) {
  typist.key(
    conditions.stopsOnWord ? keptInWord(typist.round.state, key) : key,
  );
}

function lossOf(typist: Typist, conditions: Conditions) {
  expect(typist.round.outcome).toBe("lost");
  expect(setsRecord(typist.round, LABEL)).toBe(false);
  return [causeOfLoss(conditions, typist.tally), typist.activeSeconds];
}

test("stop on word: a right Space waits uncounted, and a wrong one is an error to mend", () => {
  const conditions = { stopsOnWord: true };
  const typist = under(conditions, "ab cd");
  const type = (keys: string) => {
    for (const key of keys)
      press(typist, conditions, key === "⌫" ? "Backspace" : key);
  };
  type("ax  ");
  expect([typist.cursor, typist.tally.attempts]).toEqual([2, 2]);
  type("⌫b c ");
  expect(typist.tally).toMatchObject({ errors: 2, uncorrected: 1 });
  type(" ");
  expect(typist.round.outcome).toBeNull();
  type("⌫d");
  expect(typist.round.outcome).toBe("finished");
});

test("no going back: Backspace does nothing, and a wrong last key ends the test", () => {
  const typist = under({ hasNoWayBack: true }, "ab cd").type("x⌫⌦b cx");
  expect(typist.round.outcome).toBe("finished");
  expect(typist.tally).toMatchObject({ attempts: 5, uncorrected: 2 });
});

test("the first error fails a test that allows none", () => {
  const conditions = { failsOnError: true };
  const typist = under(conditions).type("ab").at(2).type("xd");
  expect(lossOf(typist, conditions)).toEqual(["error", 2]);
  expect(typist.tally.attempts).toBe(3);
});

test("accuracy is judged from key 50, or at the end of a shorter test", () => {
  const conditions = { leastPercent: 98 };
  const typist = under(conditions).type(`xx${LONG.slice(2, 49)}`);
  expect(typist.round.outcome).toBeNull();
  expect(lossOf(typist.at(3).type(" "), conditions)).toEqual(["accuracy", 3]);
  const exactly = under(conditions).type(`x${LONG.slice(1, 60)}`);
  expect(exactly.round.outcome).toBeNull();
  const short = under(conditions, "ab cd").type("x").at(2).type("b cd");
  expect(lossOf(short, conditions)).toEqual(["accuracy", 2]);
});

test.each([
  [5, "speed", 10],
  // 79 characters are shown as 40 WPM for 24 s.
  [79, "speed", 24.001],
  [500, "silence", 30],
])("stopping after %i keys fails by %s at %f s", (keys, cause, seconds) => {
  const conditions = { leastWpm: 40 };
  const typist = under(conditions).type(LONG.slice(0, keys)).at(100);
  expect(lossOf(typist, conditions)).toEqual([cause, seconds]);
});

test("a floor waits through a pause, and judges a test that is shorter than its start", () => {
  const conditions = { leastWpm: 40 };
  const paused = under(conditions).type("ab").at(1).send("escape").at(100);
  expect(paused.round.outcome).toBeNull();
  const slow = under(conditions, LONG, 5).type("ab").at(9);
  expect(lossOf(slow, conditions)).toEqual(["speed", 5]);
  const fast = under(conditions, LONG, 5).type(LONG.slice(0, 20)).at(9);
  expect(fast.round.outcome).toBe("timed-out");
  expect(setsRecord(fast.round, LABEL)).toBe(true);
  expect(setsRecord(fast.round, { ...LABEL, isRepeat: true })).toBe(false);
});

const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.option(value, { nil: undefined, freq: 2 });
const scenario = fc.record({
  text: fc
    .array(fc.constantFrom("a ", "ab ", "abc ", "ba\n"), {
      maxLength: 30,
      size: "max",
    })
    .map((words) => `${words.join("")}ab`),
  rule: fc.constantFrom<Rule>("free", "free", "strict"),
  seconds: sometimes(fc.integer({ min: 1, max: 60 })),
  timersFire: fc.boolean(),
  handling: fc.constantFrom<Conditions>(
    {},
    { stopsOnWord: true },
    { hasNoWayBack: true },
    { isBlind: true },
    { isBlind: true, hasNoWayBack: true },
  ),
  floors: fc.record({
    failsOnError: fc.constantFrom(false, false, false, true),
    leastWpm: sometimes(fc.integer({ min: 1, max: 40 })),
    leastPercent: sometimes(fc.integer({ min: 40, max: 100 })),
  }),
  keys: fc.array(
    fc.record({
      wait: fc.oneof({ arbitrary: fc.nat(500), weight: 30 }, fc.nat(40_000)),
      key: fc.oneof(
        { arbitrary: fc.constant(undefined), weight: 3 },
        fc.constantFrom("x", " ", "\n", "Backspace", "DeleteWord", "Escape"),
      ),
    }),
    { maxLength: 120, size: "max" },
  ),
});

test("under any conditions a round keeps them, and its journal scores alike without them", () => {
  const holds = fc.property(scenario, (drawn) => {
    const conditions: Conditions = { ...drawn.handling, ...drawn.floors };
    const { leastWpm = 0, leastPercent = 0 } = conditions;
    const typist = under(conditions, drawn.text, drawn.seconds, drawn.rule);
    if (!drawn.timersFire) typist.withoutTimers();
    let now = 0;
    for (const { wait, key } of drawn.keys) {
      const before = typist.cursor;
      typist.at((now += wait) / 1000);
      if (key === "Escape") typist.send("escape").send("resume");
      else press(typist, conditions, key ?? drawn.text[before] ?? " ");
      if (typist.round.outcome !== null) break;

      const { state } = typist.round;
      const { place, errors } = asScored(state);
      if (conditions.failsOnError) expect(errors).toBe(0);
      if (conditions.hasNoWayBack) expect(place.cursor >= before).toBe(true);
      if (conditions.stopsOnWord)
        expect(place.inWholeWords).toBe(place.wordStart);
      if (conditions.isBlind)
        expect([
          state.errors,
          state.place.slips,
          state.attempt?.isRight ?? true,
        ]).toEqual([0, null, true]);
      if (leastWpm > 0) expect(typist.phase).not.toBe("idle");
    }

    const { log, outcome } = typist.send("leave").round;
    const { state, active } = replay(typing, typist.plan.setup, log);
    const tally = tallyOf(state, active);
    expect(tally).toEqual(scoredTally(typist));
    if (outcome === "interrupted") return;
    expect(typist.tally).toEqual(tally);
    const speed = active < 1000 ? Infinity : (tally.correct * 12_000) / active;
    const percent = 100 - (100 * tally.errors) / tally.attempts;
    const isBelow =
      Math.round(speed) < leastWpm ||
      percent < leastPercent - 0.05 ||
      (conditions.failsOnError === true && tally.errors > 0);
    const wasSilent = leastWpm > 0 && active - state.pace.active === 30_000;
    if (!wasSilent) expect(outcome === "lost").toBe(isBelow);
  });
  fc.assert(holds, { seed: 7, numRuns: 250 });
});
