// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { journeyOn, loadTexts } from "../core/content/journeys";
import { corpus as english } from "../core/content/english/corpus";
import { loadCommonWords } from "../core/content/languages/commonWords";
import { lessonText } from "../core/courses/lessonText";
import { stepFor, TRIALS } from "../core/journey/placement";
import { stepText } from "../core/journey/stepText";
import { lengthFor } from "../core/journey/verdict";
import { emulator } from "../core/layouts/emulate";
import { pressesOf, strokeFor, type Layout } from "../core/layouts/layout";
import { USUAL_LAYOUTS } from "../core/layouts/typedLanguages";
import { seededRandom } from "../core/random";
import { Refusal } from "../core/refusal";
import { proseLanguageOf, USUAL_PROSE_TEST } from "../core/tests/prose";
import { ms } from "../core/time";
import { toPassage } from "../core/typing/passage";
import { nextCharacter, typing } from "../core/typing/typing";
import type { ArcadeGame } from "../features/arcade/model/game";
import { planFor } from "../features/arcade/plan";
import { withEveryKey } from "../features/coach/model/alphabet";
import { coachedRound } from "../features/coach/plans/coachedRound";
import { ownCoach, ownLanguage } from "../features/coach/storage/ownCoach";
import { dashGame } from "../features/dash/model/rules";
import { loadNextText } from "../features/jobs/storage/nextText";
import { keepStars } from "../platform/storage/history";
import { changeSettings, settings } from "../platform/storage/settings";
import { loadKeyboard } from "../play/typing/loadKeyboard";
import { inOwnLanguage, ownKeyboard } from "../play/typing/ownKeyboard";
import { ownCourse } from "../play/typing/plans/ownCourse";
import { serveLayoutFiles } from "./testing/layoutFiles";

/* The schemes' courses are played in core/content/schemes/course.test.ts. */

serveLayoutFiles();

const WITH_JOURNEY = {
  en: "us gb us(dvorak) us(colemak)",
  es: "es latam us(intl)",
  fr: "fr be ca ch(fr)",
  de: "de at ch",
  pt: "br pt",
  it: "it",
  // The US layout gives way to the Russian one.
  ru: "ru us",
};
const JOURNEYS = Object.entries(WITH_JOURNEY).flatMap(([language, ids]) =>
  ids.split(" ").map((id) => `${language} on ${id}`),
);
const ALL = new Set([
  ...JOURNEYS,
  ...Object.entries(USUAL_LAYOUTS).flatMap(([language, id]) => [
    `${language} on ${id}`,
    `${language} on us`,
  ]),
  "tr on tr(f)",
]);
const WITH_SENTENCES = [...Object.keys(WITH_JOURNEY), "ar", "pl", "tr"];
const SLOW = { tags: "slow", timeout: 60_000 } as const;

async function choose(pair: string) {
  const [language = "", layout = ""] = pair.split(" on ");
  changeSettings({ layout, language });
  const keyboard = await loadKeyboard(settings.get());
  if (keyboard instanceof Refusal) throw new Error(`${pair} is refused`);
  ownKeyboard.set(keyboard);
  return { language, layout: keyboard.layout };
}

/** Presses the keys that the keyboard points to. It gives the place at which that fails, if it does. */
function stuckIn(text: string, layout: Layout): string[] {
  const type = emulator();
  let state = typing.start({ passage: toPassage(text), rule: "strict" });
  if (text.length < 20) return [`too short: ${text}`];
  while (!state.place.isAtEnd) {
    const next = nextCharacter(state) ?? "";
    const stroke = strokeFor(layout, layout.bare?.get(next) ?? next);
    const typed =
      next === "\n"
        ? next
        : pressesOf(stroke)
            .map(({ key: { code }, shift, altGr }) =>
              type(layout, { code, shift: !!shift, altGr: !!altGr }),
            )
            .join("");
    const input = layout.inputFor?.(state, typed) ?? typed;
    if (input !== next) return [`${next} in ${text.slice(0, 40)}`];
    state = typing.judge(state, input, { active: ms(0), isResuming: false });
  }
  return [];
}

/** The share of a text's longer words that are among a language's commonest. */
async function shareIn(language: string, text: string): Promise<number> {
  const known = new Set(
    (language === "en"
      ? english.commonest
      : (await loadCommonWords(language)).words
    ).map((word) => word.toLowerCase()),
  );
  const words = text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];
  return words.filter((word) => known.has(word)).length / words.length;
}

test.for([...ALL])(
  "%s: the short course, the coach and the arcade",
  SLOW,
  async (pair) => {
    const { language } = await choose(pair);
    const { id, layout, lessons, corpus = english } = ownCourse();
    const texts = lessons.map((lesson) =>
      lessonText(lesson, layout, corpus, seededRandom(lesson.number)),
    );
    expect(texts.flatMap((text) => stuckIn(text, layout))).toEqual([]);
    if (WITH_SENTENCES.includes(language) && language !== "en")
      expect(lessons.map((lesson) => lesson.id)).toContain("sentences-1");
    if (layout.bare && language === "fr") expect(texts.at(-1)).toMatch(/[éèà]/);

    const coach = await ownCoach();
    const alphabet = { ...withEveryKey(coach.alphabet), newest: "" };
    const { plan } = coachedRound({ ...coach, alphabet });
    expect(stuckIn(plan.setup.passage.text, plan.layout)).toEqual([]);
    expect(await shareIn(language, plan.setup.passage.text)).toBeGreaterThan(
      0.4,
    );

    if (pair === "de on ch")
      expect(ownLanguage().syllabus.letters).not.toContain("ß");

    keepStars(id, [[lessons.at(-1)!.id, 1]]);
    const { setup } = await planFor({
      game: dashGame as unknown as ArcadeGame,
      order: { keys: "", length: 400 },
      filing: { title: "Dash" },
    });
    expect(stuckIn(setup.targets, layout)).toEqual([]);
    expect(
      await shareIn(language, setup.targets),
      setup.targets,
    ).toBeGreaterThan(0.2);
  },
);

test.for(JOURNEYS)("%s: the Journey and its placement", SLOW, async (pair) => {
  const { language, layout } = await choose(pair);
  const journey = journeyOn(layout)!;
  const [texts, random] = [await loadTexts(journey), seededRandom(3)];
  const order = { journey, texts, random, seen: [] };
  const steps = journey.steps.map((step) =>
    stepText(step, {
      ...order,
      length: lengthFor(step, { age: "7-10", goes: [] }),
    }),
  );
  const trials = TRIALS.map((trial) =>
    stepText(stepFor(journey, trial), { ...order, length: 700 }),
  );
  expect(
    [...steps, ...trials].flatMap((text) => stuckIn(text, layout)),
  ).toEqual([]);
  expect(await shareIn(language, trials.join(" "))).toBeGreaterThan(0.25);
});

test.for([...ALL].filter((pair) => proseLanguageOf(pair.slice(0, 2))))(
  "%s: prose",
  SLOW,
  async (pair) => {
    const { language } = await choose(pair);
    expect(inOwnLanguage("#/test?material=prose")).toContain(
      `language=${language}`,
    );
    const asked = {
      ...USUAL_PROSE_TEST,
      seconds: 600,
      language: proseLanguageOf(language),
    };
    const stuck: string[] = [];
    for (let seed = 1; seed <= 4; seed++) {
      const { text, layout } = await loadNextText({
        test: { ...asked, seed: String(seed) },
        lastSeed: undefined,
      });
      stuck.push(...stuckIn(text, layout!));
      expect(await shareIn(language, text)).toBeGreaterThan(0.2);
      if (pair === "de on ch") expect(text).not.toContain("ß");
    }
    expect(stuck).toEqual([]);
  },
);
