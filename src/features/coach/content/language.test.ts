import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { adapted } from "../model/adapt";
import { LETTERS, STEPS, withEveryKey } from "../model/alphabet";
import { coachFormat, newCoach, storable, type Coach } from "../model/coach";
import { mergeCoaches } from "../model/merge";
import { choicesOf, ENGLISH, hasAll, stepsOf } from "../model/syllabus";
import { Pupil } from "../model/testing/pupil";
import { isWanted } from "../../../core/courses/corpus";
import { read } from "../../../core/history/read";
import { strokeFor } from "../../../core/layouts/layout";
import { fileNameOf, layoutFrom } from "../../../core/layouts/xkb";
import { toPassage } from "../../../core/typing/passage";
import { courseFor } from "../../../core/content/languages/course";
import names from "../../../core/content/layouts/names.json";
import { loadCommonWords } from "../../../core/content/languages/commonWords";
import { inLanguage } from "../../../core/layouts/inLanguage";
import { USUAL_LAYOUTS } from "../../../core/layouts/typedLanguages";
import { countedKeys, languageOf, type Language } from "./language";

const layoutOf = (id: string) =>
  layoutFrom(
    id,
    JSON.parse(readFileSync(`public/layouts/${fileNameOf(id)}`, "utf8")),
  );
const languageOn = async (id: string) =>
  languageOf(await courseFor(layoutOf(id)));
const typedOn = async (tag: string, id = USUAL_LAYOUTS[tag]!) =>
  languageOf(
    await courseFor(inLanguage(layoutOf(id), tag)),
    await loadCommonWords(tag),
  );
const pressedFor = (text: string, { words }: Language) =>
  Array.from(text, (key) => words.bare?.get(key) ?? key).join("");

test(
  "every layout's text is sound, and has only earned keys that it can type",
  { tags: "slow", timeout: 60_000 },
  async () => {
    const faults: string[] = [];
    for (const id of Object.keys(names)) {
      const layout = layoutOf(id);
      const language = languageOf(await courseFor(layout));
      const { words, unwanted } = language.words;
      const pupil = new Pupil(language);
      const first = pupil.coach.alphabet;
      for (const alphabet of [first, { ...withEveryKey(first), newest: "" }]) {
        pupil.coach = { ...pupil.coach, alphabet };
        const { text } = pupil.next();
        const groups = text.split(" ");
        const isSound =
          hasAll(`${alphabet.earned} `, pressedFor(text, language)) &&
          [...alphabet.earned].every((key) => strokeFor(layout, key)) &&
          toPassage(text).text === text &&
          !/(^|[^\p{L}\p{M}])\p{M}/u.test(text) &&
          new Set(groups).size >= 10 &&
          (words.length > 0 || isWanted(text, unwanted));
        if (!isSound) faults.push(`${id}: ${text}`);
      }
    }
    expect(faults).toEqual([]);
  },
);

test.each(["gb", "us(dvorak)", "us(intl)"])(
  "%s has the English coach",
  async (id) => {
    expect(await languageOn(id)).toBe(languageOf(undefined));
  },
);

test.each([
  ["se", "åäöÅÄÖ"],
  ["pl", "ąćęłńóśźż"],
  ["tr", "çğıöşüİI"],
  ["de", "äöüß"],
  ["ara", "ة،؟"],
])("%s reaches %s", async (id, keys) => {
  const { syllabus } = await languageOn(id);
  expect(hasAll(stepsOf(syllabus).join(""), keys)).toBe(true);
});

test("Hebrew has no capitals, though Shift types Latin ones", async () => {
  expect((await languageOn("il")).syllabus.capitals).toBe("");
});

test.each(["ru", "fr", "gr", "in", "mm", "al(veqilharxhi)"])(
  "a learner on %s earns every key, in order",
  async (id) => {
    const language = await languageOn(id);
    const all = stepsOf(language.syllabus).join("");
    const pupil = new Pupil(language);
    expect(pupil.rounds(1, () => 550).earned.length).toBeLessThan(
      all.length / 2,
    );
    for (let round = 0; round < 250 && pupil.earned !== all; round++)
      pupil.rounds(1, () => 550);
    expect(pupil.earned).toBe(all);
  },
);

test(
  "each language counts its own alphabet, earns the commonest letters first, and has its words",
  { tags: "slow", timeout: 60_000 },
  async () => {
    const found: Record<string, string> = {};
    for (const tag of Object.keys(USUAL_LAYOUTS).slice(1)) {
      const language = await typedOn(tag);
      const { words } = await loadCommonWords(tag);
      found[tag] =
        `${countedKeys(language).length} ${language.syllabus.letters.slice(0, 3)}`;
      const kept = words.filter((word) => language.words.words.includes(word));
      expect(kept.length / words.length, tag).toBeGreaterThan(0.98);
    }
    expect(found).toEqual({
      ...{ ar: "28 الي", bg: "30 аое", ca: "26 aer", cs: "41 eot" },
      ...{ da: "29 ern", de: "26 eni", el: "24 αοτ", es: "27 aeo" },
      ...{ et: "27 aei", fa: "32 انر", fr: "26 ear", he: "22 יול" },
      ...{ hi: "44 ाके", hr: "27 aoi", hu: "35 eat", id: "26 ane" },
      ...{ it: "21 aoe", lt: "32 ais", lv: "33 asi", nb: "29 enr" },
      ...{ nl: "26 ena", pl: "32 aei", pt: "26 aeo", ro: "31 eai" },
      ...{ ru: "33 оат", sk: "43 oae", sl: "25 aeo", sv: "29 ane" },
      ...{ tr: "29 aei", uk: "33 оаи", vi: "29 nhc" },
    });
  },
);

test("keys are offered in the language's own alphabetical order", async () => {
  const sorted = async (tag: string) =>
    choicesOf((await typedOn(tag)).syllabus, tag).join("");
  expect(await sorted("sv")).toContain("xyzåäö");
  expect(await sorted("tr")).toContain("gğhıij");
});

describe("on a layout without the language's accents", () => {
  test("a word is rightly spelt, and comes with its plain letters", async () => {
    const language = await typedOn("fr", "us");
    const pupil = new Pupil(language);
    const texts = Array.from({ length: 20 }, () => pupil.next().text).join(" ");
    expect(texts).toMatch(/[éèêà]/);
    expect(hasAll(`${pupil.earned} `, pressedFor(texts, language))).toBe(true);
    expect(language.syllabus.letters).toMatch(/^[a-z]{26}$/);
  });

  test("the alphabet is as long", async () => {
    expect(countedKeys(await typedOn("tr", "us"))).toHaveLength(29);
  });
});

describe("an old record", () => {
  const old = (earned: string, chosen = ""): Coach => ({
    ...newCoach("any"),
    alphabet: { earned, newest: "", isPlaced: true },
    chosen,
  });

  test("is left alone in English", () => {
    const coach = old(LETTERS);
    expect(adapted(coach, ENGLISH, 0)).toBe(coach);
  });

  test("keeps its letters in German, and goes on to the rest", async () => {
    const pupil = new Pupil(await languageOn("de"));
    pupil.coach = adapted(old(LETTERS), pupil.language.syllabus, 0);
    expect(pupil.earned).toHaveLength(26);
    expect(pupil.rounds(1, () => 550).aims).toEqual(["new ü"]);
  });

  test("loses its English letters in Russian, and is placed afresh", async () => {
    const { syllabus } = await languageOn("ru");
    const coach = adapted(old(LETTERS, "q7"), syllabus, 0);
    expect(coach).toMatchObject({
      alphabet: { earned: syllabus.first, isPlaced: false },
      chosen: "7",
    });
    const stored = read(
      coachFormat,
      JSON.parse(JSON.stringify(storable(coach))),
    )!;
    expect(adapted(stored, syllabus, 0)).toBe(stored);
  });

  test("earns the letters that were learned in the background", async () => {
    const { syllabus } = await languageOn("ru");
    const { coach, at } = new Pupil().type("жук ".repeat(20), () => 300);
    expect(adapted(coach, syllabus, at).alphabet.earned).toBe(
      `${syllabus.first}куж`,
    );
  });

  test("merges with an adapted one, either way round and only once", async () => {
    const { coach } = new Pupil(await languageOn("ru")).rounds(8, () => 550);
    const english = old(STEPS.join(""), "q");
    for (const [own, other] of [
      [coach, english],
      [english, coach],
    ] as const) {
      const merged = mergeCoaches(own, other);
      expect(merged.alphabet.earned + merged.chosen).not.toMatch(/[a-z]/i);
      expect(hasAll(merged.alphabet.earned, coach.alphabet.earned)).toBe(true);
      expect(mergeCoaches(merged, other)).toEqual(merged);
      expect(mergeCoaches(own, own)).toEqual(own);
    }
  });
});
