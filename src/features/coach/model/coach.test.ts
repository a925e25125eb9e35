import { describe, expect, test } from "vitest";
import { read } from "../../../core/history/read";
import { seededRandom } from "../../../core/random";
import { LETTERS, STEPS } from "./alphabet";
import { coachFormat, storable } from "./coach";
import { madeUpWord } from "./madeUpWords";
import { measuredRatio } from "./skill";
import { Pupil, words, type Hands } from "./testing/pupil";

const PROSE =
  "the short party started with a quick dance, and every cart brought warm bread for the jazz box ";
const even: Hands = () => 300;
const slowAt =
  (slow: string): Hands =>
  (pair) =>
    pair.endsWith(slow) ? 600 : 300;
const typist = () => new Pupil().type(PROSE.repeat(3), even);

describe("the model", () => {
  test("finds a slow pair in any round, and does not blame its key", () => {
    const pupil = typist();
    for (let round = 0; round < 6; round++) pupil.type(PROSE, slowAt("rt"));
    expect(pupil.aims).toEqual(["weak rt"]);
    expect(pupil.weakness("pair", "rt")?.ratio).toBeGreaterThan(1.5);
    expect(pupil.next().text.split("rt").length).toBeGreaterThan(3);
  });

  test("serves a pair that was slow the one time it was met, and says nothing of it", () => {
    const roundsWithPair = (time: number) => {
      const pupil = typist().type(`${PROSE}gift `, (pair) =>
        pair === "ft" ? time : 300,
      );
      expect(pupil.aims).toEqual([]);
      return Array.from({ length: 20 }, () => pupil.next().text).filter(
        (text) => text.includes("ft"),
      ).length;
    };
    expect(roundsWithPair(700)).toBeGreaterThan(2 * roundsWithPair(300));
  });

  test("finds a slow key, and does not blame its pairs", () => {
    expect(typist().type(PROSE.repeat(6), slowAt("a")).aims).toEqual([
      "weak a",
    ]);
  });

  test("finds a key that is often missed, and a troublesome word", () => {
    const pupil = new Pupil()
      .type(PROSE.repeat(3), even)
      .type(PROSE.repeat(5), (pair) => (pair === "gh" ? "miss" : 300));
    expect(pupil.aims).toContain("weak brought");
    expect(pupil.weakness("key", "h")?.missRate).toBeGreaterThan(0.1);
  });

  test.each([750, 1700, 25_000, "miss"] as const)(
    "brands nothing for one first sample of %s",
    (time) => {
      expect(
        typist().type(`${PROSE}oz`, (pair) => (pair === "oz" ? time : 300))
          .aims,
      ).toEqual([]);
      expect(
        new Pupil()
          .type("fox and the hen", (pair) => (pair === "ox" ? time : 300))
          .weakness("key", "x")?.cost,
      ).toBeLessThan(0.1);
    },
  );

  test("grows surer with presses, and less sure with time", () => {
    const pupil = new Pupil().type(PROSE, even);
    const sureness = () => pupil.weakness("pair", "th")!.sureness;
    const [first, later, stale] = [
      sureness(),
      pupil.type(PROSE.repeat(5), even) && sureness(),
      pupil.daysLater(180) && sureness(),
    ];
    expect(later).toBeGreaterThan(first);
    expect(stale).toBeLessThan(first);
  });

  test("brings an old weakness back at growing intervals, and then lets it go", () => {
    const pupil = new Pupil().type(PROSE.repeat(4), slowAt("rt"));
    expect(pupil.aims).toEqual(["weak rt"]);
    while (pupil.aims.includes("weak rt")) pupil.type(PROSE, even);
    const checkedOn: number[] = [];
    for (let day = 1; day <= 120; day++) {
      if (!pupil.daysLater(1).aims.includes("check rt")) continue;
      checkedOn.push(day);
      pupil.type(PROSE, even);
    }
    expect(checkedOn).toEqual([1, 4, 11, 27, 62]);
  });

  test("sees a key that always takes a long hunt, at about its true cost", () => {
    const pupil = typist();
    for (let round = 0; round < 30; round++)
      pupil.type(PROSE, (pair) => (pair.endsWith("b") ? 2400 : 300));
    expect(pupil.aims[0]).toBe("weak b");
    expect(measuredRatio(pupil.coach.model.key.get("b")!)).toBeGreaterThan(7);
  });

  test("learns a round once, though it is saved as it goes", () => {
    const pupil = new Pupil()
      .type("abab", even, true, "r")
      .type("ababab", even, true, "r");
    expect(pupil.coach.model.key.get("a")?.presses).toBe(3);
  });

  test("survives being stored", () => {
    const { coach } = typist().type("constructor constructor", () => "miss");
    expect(
      read(coachFormat, JSON.parse(JSON.stringify(storable(coach)))),
    ).toEqual(coach);
  });
});

describe("a slow key", () => {
  const slowKeys =
    (keys: string, usual: number): Hands =>
    (pair) =>
      keys.includes(pair.slice(-1)) ? 3 * usual : usual;
  const countOf = (key: string, pupil: Pupil) =>
    Array.from({ length: 5 }, () => pupil.next().text)
      .join("")
      .split(key).length - 1;

  test("is served though it is not earned, and never could be", () => {
    const pupil = new Pupil().type(PROSE.repeat(2), slowKeys("bw", 900));
    expect(pupil.earned).not.toMatch(/[bw]/);
    expect(pupil.aims).toEqual(expect.arrayContaining(["weak b", "weak w"]));
    expect(countOf("b", pupil)).toBeGreaterThan(25);
  });

  test.each(["er", "th", "qz", "7,"])("is met more often: %s", (keys) => {
    const text = `${PROSE}7, `.repeat(5);
    const slow = new Pupil().type(text, slowKeys(keys, 200));
    const steady = new Pupil().type(text, () => 200);
    for (const key of keys)
      expect(countOf(key, slow)).toBeGreaterThan(1.25 * countOf(key, steady));
  });

  test("is let go once it is quick", () => {
    const pupil = new Pupil().type(PROSE.repeat(3), slowKeys("b", 300));
    expect(pupil.aims).toContain("weak b");
    expect(pupil.rounds(10, even).aims).not.toContain("weak b");
  });
});

describe("a learner who is still finding the letters", () => {
  const withEverything = (): Pupil => {
    const pupil = new Pupil();
    const alphabet = { earned: STEPS.join(""), newest: "", isPlaced: true };
    pupil.coach = { ...pupil.coach, alphabet };
    return pupil;
  };
  const slowOn = (keys: string, usual: number): Pupil =>
    withEverything().type(`${PROSE}7; Quiz `.repeat(6), (pair) =>
      keys.includes(pair.slice(-1)) ? 3 * usual : usual,
    );
  const textsOf = (pupil: Pupil): string[] =>
    Array.from({ length: 20 }, () => pupil.next().text);
  const countIn = (pupil: Pupil, pattern: RegExp): number =>
    textsOf(pupil).join(" ").match(pattern)?.length ?? 0;

  test("works on one slow capital, mark or digit at a time, and on every slow letter", () => {
    const keysAimedAt = (usual: number): string[] =>
      slowOn("7;Qb", usual).aims.filter((aim) => /^weak .$/.test(aim));
    expect(keysAimedAt(200)).toHaveLength(4);
    expect(keysAimedAt(400)).toHaveLength(2);
    expect(keysAimedAt(400)).toContain("weak b");
  });

  test("meets that key in every round, but less than a fluent typist would", () => {
    for (const text of textsOf(slowOn("Q", 400))) expect(text).toContain("Q");
    expect(countIn(slowOn("Q", 400), /Q/g)).toBeLessThan(
      countIn(slowOn("Q", 200), /Q/g) / 2,
    );
  });

  test("gets more of the letters that have had too little practice", () => {
    const shortOf = (usual: number): number =>
      countIn(
        withEverything().type(
          PROSE.replaceAll("h", "").repeat(20),
          () => usual,
        ),
        /h/g,
      );
    expect(shortOf(400)).toBeGreaterThan(1.15 * shortOf(200));
  });

  test("spends fewer keys on spaces", () => {
    const spaces = (usual: number): number => countIn(slowOn("", usual), / /g);
    expect(spaces(400)).toBeLessThan(0.95 * spaces(200));
  });
});

describe("earning keys", () => {
  const beginner: Hands = () => 550;

  test("starts with six letters, and goes through letters, capitals, marks and digits", () => {
    const pupil = new Pupil();
    const seen = [pupil.earned];
    for (
      let round = 0;
      round < 150 && pupil.earned !== STEPS.join("");
      round++
    ) {
      const { text } = pupil.next();
      expect(
        [...text].filter(
          (character) => !`${pupil.earned} `.includes(character),
        ),
      ).toEqual([]);
      seen.push(pupil.type(text, beginner, true).earned);
    }
    expect([...new Set(seen)]).toEqual(
      STEPS.slice(5).map((_, index) => STEPS.slice(0, index + 6).join("")),
    );
  });

  test("needs accuracy, however fast", () => {
    expect(
      new Pupil().rounds(10, (_, index) => (index % 5 === 0 ? "miss" : 150))
        .earned,
    ).toHaveLength(6);
  });

  test("needs speed on the new key", () => {
    const pupil = new Pupil().rounds(15, (pair) =>
      pair.endsWith("s") ? 1500 : 550,
    );
    expect([pupil.earned, pupil.aims[0]]).toEqual(["etaoins", "new s"]);
  });

  test("lets a slow, even learner get on too", () => {
    expect(new Pupil().rounds(10, () => 1500).earned.length).toBeGreaterThan(7);
  });

  test("never takes a key away", () => {
    const pupil = new Pupil().rounds(6, beginner);
    const { earned } = pupil;
    expect(pupil.daysLater(400).rounds(10, () => "miss").earned).toBe(earned);
  });

  test("places a typist within one round", () => {
    expect(new Pupil().rounds(1, () => 340).earned).toBe(LETTERS);
    expect(new Pupil().rounds(1, () => 170).earned).toBe(STEPS.join(""));
  });

  test("places a typist who fumbled the first round in the second", () => {
    const pupil = new Pupil().rounds(1, (_, index) =>
      index % 5 === 0 ? "miss" : 150,
    );
    expect(pupil.rounds(1, () => 150).earned).toBe(STEPS.join(""));
  });

  test("does not place someone for a quick drill on two keys", () => {
    expect(new Pupil().type("fj jf ".repeat(20), () => 150).earned).toBe(
      "etaoinfj",
    );
  });
});

describe("the text", () => {
  test("is real words where there are enough", () => {
    const known = new Set(words.words);
    for (const pupil of [new Pupil(), typist()]) {
      expect(
        pupil
          .next()
          .text.split(" ")
          .filter((word) => !known.has(word)),
      ).toEqual([]);
    }
  });

  test.each(["q", "zx", "7", "?"])(
    "works on the chosen keys %s, earned or not",
    (chosen) => {
      const pupil = new Pupil();
      pupil.coach = { ...pupil.coach, chosen };
      const { text } = pupil.next();
      for (const key of chosen)
        expect(text.split(key).length).toBeGreaterThan(5);
      expect(
        [...text].filter(
          (character) => !`etaoin ${chosen}`.includes(character),
        ),
      ).toEqual([]);
    },
  );

  test("has made-up words that can be said, and are clean", () => {
    const random = seededRandom(2);
    for (const letter of LETTERS.repeat(40)) {
      const word = madeUpWord(random, letter, LETTERS, words.unwanted)!;
      expect(word).toContain(letter);
      expect(word.replace("qu", "q")).not.toMatch(/[aeiou]{2}|[^aeiou]{2}/);
      expect(words.unwanted.filter((part) => word.includes(part))).toEqual([]);
    }
  });
});
