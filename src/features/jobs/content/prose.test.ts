import { expect, test } from "vitest";
import { hashOf } from "../../../core/hash";
import type { PastRound } from "../../../core/history/past";
import { typed } from "../../../core/history/testing/rounds";
import { proseHref } from "../../../core/links/proseLink";
import { seededRandom } from "../../../core/random";
import { PROSE_LANGUAGES, USUAL_PROSE_TEST } from "../../../core/tests/prose";
import { freshestSeed, inView, readingsIn } from "../model/freshest";
import {
  LISTS,
  PIECES_IN_A_LANGUAGE,
  seedsIn,
  SHORTEST_PIECE,
} from "../model/pieces";
import { loadProse } from "./prose";
import letters from "./prose/letters.json";
import notices from "./prose/notices.json";
import reading from "./prose/reading.json";
import reports from "./prose/reports.json";

const SEEDS = seedsIn();
const lists = { letters, notices, reports, reading };
const textsOf = (seconds: number) =>
  Promise.all(SEEDS.map((seed) => loadProse(seed, seconds)));

// Links with seeds are in teachers' hands. If this fails, mend the code or the list, not the test.
test("a seed gives the same text in every release", async () => {
  expect([
    (await loadProse("class 4b", 60)).slice(0, 40),
    hashOf((await textsOf(600)).join()),
  ]).toMatchInlineSnapshot(`
    [
      "On the ninth of March, Bellweather Press",
      834898798,
    ]
  `);
});

test("the lists are as the rules suppose, and can be typed on a US keyboard", () => {
  for (const [name, length] of Object.entries(LISTS))
    expect(lists[name as keyof typeof lists]).toHaveLength(length);
  const texts = Object.values(lists).flatMap((list) =>
    list.map(({ text }) => text),
  );
  for (const text of texts) {
    expect(text.length).toBeGreaterThanOrEqual(SHORTEST_PIECE);
    expect(text).not.toMatch(/[^ -~\n]|\s\s/);
  }
  expect(texts.join(" ").split(/\s/).length).toBeGreaterThan(40_000);
});

test("each counted seed has a text of its own, and ten minutes outlast 300 words a minute", async () => {
  const texts = await textsOf(600);
  expect(new Set(texts).size).toBe(SEEDS.length);
  for (const text of texts) expect(text.length).toBeGreaterThan(300 * 5 * 10);
});

async function takeTests(count: number, keys: number, chance: number) {
  const [rounds, texts] = [[] as PastRound[], [] as string[]];
  for (let at = 1; at <= count; at++) {
    const seed = freshestSeed(readingsIn(rounds), 300, seededRandom(chance));
    const href = proseHref({ ...USUAL_PROSE_TEST, seconds: 300, seed });
    const round = typed("2027-03-01", keys, 0, 300);
    rounds.push({ ...round, source: { kind: "test", href }, startedAt: at });
    texts.push((await loadProse(seed, 300)).slice(0, keys));
  }
  return texts.map((text) => text.match(/[^.\n]{50,}\./g) ?? []);
}

test.each([1, 2, 3])(
  "twenty 5-minute tests at 80 WPM repeat no sentence (%i)",
  async (chance) => {
    const sentences = (await takeTests(20, 80 * 5 * 5, chance)).flat();
    expect(sentences.length).toBeGreaterThan(200);
    expect(new Set(sentences).size).toBe(sentences.length);
  },
);

test("once all is met, what was met longest ago comes first, and never what is in view", () => {
  const readings = SEEDS.map((seed, at) => ({
    seed,
    characters: 1,
    at: at + 1,
  }));
  expect(freshestSeed(readings, 60, seededRandom(1))).toBe("1");
  expect(freshestSeed([...readings, inView("1")], 60, seededRandom(1))).toBe(
    "2",
  );
});

test("and so it does in every other language", async () => {
  const hashes: Record<string, number> = {};
  for (const language of PROSE_LANGUAGES) {
    const seeds = [...seedsIn(language), "class 4b"];
    const texts = await Promise.all(
      seeds.map((seed) => loadProse(seed, 600, language)),
    );
    expect(new Set(texts).size).toBe(PIECES_IN_A_LANGUAGE);
    for (const text of texts) expect(text.length).toBeGreaterThan(300 * 5 * 10);
    hashes[language] = hashOf(texts.join());
  }
  expect(hashes).toMatchInlineSnapshot(`
    {
      "de": 340418675,
      "es": 2260804100,
      "fr": 3705924854,
      "it": 2129998340,
      "pt": 1353813794,
      "ru": 1165579342,
    }
  `);
});

test("what was met in one language is not met in another", () => {
  const href = proseHref({ ...USUAL_PROSE_TEST, language: "fr", seed: "1" });
  const rounds: PastRound[] = [
    { ...typed("2027-03-01", 100, 0, 60), source: { kind: "test", href } },
  ];
  expect(readingsIn(rounds, "fr")).toHaveLength(1);
  expect([...readingsIn(rounds), ...readingsIn(rounds, "de")]).toEqual([]);
});
