import { describe, expect, it } from "vitest";
import { movingAverageTutor, randomWordsTutor } from "./baselines";
import { LEARNER_KINDS } from "./learners";
import { plantedTypist } from "./planted";
import { KEY_LIMIT, keysToTarget } from "./trial";
import type { Learner, Stroke } from "./types";

function commonWords(texts: number): string {
  const tutor = randomWordsTutor(1);
  return Array.from({ length: texts }, () => tutor.nextText()).join(" ");
}

function duration(strokes: readonly Stroke[]): number {
  return strokes.reduce((sum, { gap }) => sum + gap, 0);
}

/** Expected time over measured time, text by text since the learner changes. */
function agreement(learner: Learner): number {
  const tutor = randomWordsTutor(2);
  let expected = 0;
  let measured = 0;
  for (let round = 0; round < 60; round++) {
    const text = tutor.nextText();
    expected += (text.length / 5 / learner.speedOn(text)) * 60_000;
    measured += duration(learner.type(text));
  }
  return expected / measured;
}

describe.each(LEARNER_KINDS)("the $name learner", ({ create, targetWpm }) => {
  const text = commonWords(3);

  it("types the same strokes for the same seed, however often it is measured", () => {
    const measured = create(1);
    measured.speedOn("some other words");
    expect(measured.type(text)).toEqual(create(1).type(text));
    expect(create(2).type(text)).not.toEqual(create(1).type(text));
  });

  it("tries each character, letter or not, until it is right", () => {
    const mixed = `${text} It's 4 o'clock, café!`;
    const strokes = create(1).type(mixed);
    let done = "";
    for (const { typed } of strokes)
      if (typed === mixed[done.length]) done += typed;
    expect(done).toBe(mixed);
    expect(strokes[0]?.gap).toBe(0);
    expect(strokes.every(({ gap }) => Number.isInteger(gap))).toBe(true);
  });

  it("gains from practice, and loses some of it over a month", () => {
    const learner = create(1);
    const before = learner.speedOn(text);
    learner.type(commonWords(40));
    const after = learner.speedOn(text);
    learner.rest(30);
    expect(learner.speedOn(text)).toBeGreaterThan(before);
    expect(learner.speedOn(text)).toBeLessThan(after);
  });

  it("types at the speed expected of it", () => {
    expect(Math.abs(agreement(create(1)) - 1)).toBeLessThan(0.1);
  });

  it("reaches its target on random words", () => {
    const keys = keysToTarget(create(1), randomWordsTutor(1), targetWpm);
    expect(keys).toBeGreaterThan(15_000);
    expect(keys).toBeLessThan(60_000);
  });
});

describe("the planted typist", () => {
  it("types at about 45 WPM, and never learns", () => {
    const { learner } = plantedTypist(1);
    const text = commonWords(10);
    const speed = learner.speedOn(text);
    expect(Math.abs(speed - 45)).toBeLessThan(4);
    expect(Math.abs(agreement(learner) - 1)).toBeLessThan(0.1);
    expect(learner.speedOn(text)).toBe(speed);
  });

  it("takes twice as long over five pairs", () => {
    const { learner, slowPairs } = plantedTypist(1);
    function medianSecondGap(pair: string): number {
      const gaps = Array.from(
        { length: 300 },
        () => learner.type(pair).at(-1)?.gap ?? 0,
      );
      return gaps.sort((a, b) => a - b)[150] ?? 0;
    }
    expect(new Set(slowPairs).size).toBe(5);
    for (const pair of slowPairs) {
      const ratio =
        medianSecondGap(pair) / medianSecondGap(` ${pair.charAt(1)}`);
      expect(Math.abs(ratio - 2)).toBeLessThan(0.3);
    }
  });

  it("runs a trial out to the limit", () => {
    const learner = { ...plantedTypist(1).learner, speedOn: () => 45 };
    const tutor = {
      nextText: () => "a".repeat(KEY_LIMIT),
      observe: () => undefined,
    };
    expect(keysToTarget(learner, tutor, 60)).toBeUndefined();
  });
});

describe("the moving-average tutor", () => {
  function lettersMet(gap: number): number {
    const tutor = movingAverageTutor(1);
    const met = new Set<string>();
    for (let round = 0; round < 60; round++) {
      const text = tutor.nextText();
      for (const key of text.replaceAll(" ", "")) met.add(key);
      tutor.observe(
        text,
        Array.from(text, (typed) => ({ typed, gap })),
        0,
      );
    }
    return met.size;
  }

  it("keeps to six letters below 35 WPM, and opens them all above it", () => {
    expect(lettersMet(350)).toBe(6);
    expect(lettersMet(335)).toBe(26);
  });
});
