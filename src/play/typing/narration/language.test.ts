import { afterEach, expect, test } from "vitest";
import { i18n } from "@lingui/core";
import { languageOfText, partsOf } from "./language";

const LINK = { kind: "link" } as const;
const lessonOf = (course: string) =>
  ({ kind: "lesson", course, lesson: "home-1" }) as const;

test.each([
  ["the cat", "English (US)", LINK, "en"],
  ["the café", "English (UK)", LINK, "en"],
  ["the cat", "German", LINK, "en"],
  ["the cat", "German", lessonOf("en"), "en"],
  ["das glas", "German (no dead keys)", lessonOf("de"), "de"],
  ["un été", "French", LINK, "fr"],
  ["blå", "Norwegian", LINK, "nb"],
  ["наш дом", "English (US)", LINK, "ru"],
  ["наш дім", "Ukrainian", LINK, "uk"],
  ["سلام", "Persian", LINK, "fa"],
  ["山の上", "English (US)", LINK, "ja"],
])("%s on %s", (text, layout, source, lang) => {
  expect(languageOfText(text, layout, source)).toBe(lang);
});

test("a word is said in its own language, and the rest in English", () => {
  expect(partsOf("Type: capital Дом, comma", "Дом,", "ru")).toEqual([
    ["Type: capital ", "en"],
    ["Дом", "ru"],
    [", comma", "en"],
  ]);
  expect(partsOf("Type: été, full stop", "été.", "fr")).toEqual([
    ["Type: ", "en"],
    ["été", "fr"],
    [", full stop", "en"],
  ]);
  expect(partsOf("Press Enter to carry on.", "on", "fr")).toEqual([
    ["Press Enter to carry on.", "en"],
  ]);
  expect(partsOf("Type: cat", "cat", "en")).toEqual([["Type: cat", "en"]]);
});

afterEach(() => i18n.loadAndActivate({ locale: "en-GB", messages: {} }));

test.each([
  ["de", "Tippe: cat, Komma", "cat,", "en", ["Tippe: ", "cat", ", Komma"]],
  [
    "ru",
    "Наберите: don't, точка",
    "don't.",
    "en",
    ["Наберите: ", "don't", ", точка"],
  ],
  [
    "ar",
    "اكتب: \u2068дом\u2069، نقطة",
    "дом.",
    "ru",
    ["اكتب: ", "дом", "، نقطة"],
  ],
  ["ja", "入力：山上、読点", "山上", "zh", ["入力：", "山上", "、読点"]],
])("instructions in %s are said in it", (locale, line, word, lang, texts) => {
  i18n.loadAndActivate({ locale, messages: {} });
  expect(partsOf(line, word, lang)).toEqual(
    texts.map((text, at) => [text, at === 1 ? lang : locale]),
  );
});
