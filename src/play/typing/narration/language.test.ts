import { afterEach, expect, test } from "vitest";
import { i18n } from "@lingui/core";
import { layoutOf } from "../../../core/content/layouts/testing/shipped";
import { ENGLISH_WELCOME } from "../welcomeText";
import { languageSpoken, partsOf } from "./language";

const LINK = { kind: "link" } as const;
const lessonOf = (course: string) =>
  ({ kind: "lesson", course, lesson: "home-1" }) as const;

const testAt = (href: string) => ({ kind: "test", href }) as const;

test.each([
  ["the cat", "us", LINK, "en"],
  ["the café", "gb", LINK, "en"],
  ["the cat", "de", LINK, "en"],
  ["the cat", "de", lessonOf("en"), "en"],
  ["the cat", "de@en", lessonOf("journey.en.fjdk"), "en"],
  ["the cat", "de@en", { kind: "coach" }, "en"],
  ["das glas", "de(nodeadkeys)", lessonOf("de"), "de"],
  ["talo", "fi", lessonOf("fi"), "fi"],
  ["le chat", "be", { kind: "coach" }, "fr"],
  ["le chat", "us@fr", testAt("#/test?words=25&language=fr"), "fr"],
  ["le chat", "us@fr", { kind: "level", level: 1, language: "fr" }, "fr"],
  ["the cat", "us@fr", LINK, "en"],
  ["un été", "us@fr", LINK, "fr"],
  ["un été", "fr", LINK, "fr"],
  ["blå", "no", LINK, "nb"],
  ["наш дом", "us", LINK, "ru"],
  ["наш дім", "ua", LINK, "uk"],
  ["سلام", "ir", LINK, "fa"],
  ["山の上", "us", LINK, "ja"],
] as const)("%s on %s", (text, id, source, lang) => {
  const [layout = "", language] = id.split("@");
  const { name } = layoutOf(layout);
  expect(
    languageSpoken(text, { name, language }, { source, layout, language }),
  ).toBe(lang);
});

test("the welcome is in the page's language, unless it was left in English", () => {
  i18n.loadAndActivate({ locale: "es", messages: {} });
  const label = { source: { kind: "welcome" }, layout: "es" } as const;
  expect(
    ["escribe estas palabras", ENGLISH_WELCOME].map((text) =>
      languageSpoken(text, layoutOf("es"), label),
    ),
  ).toEqual(["es", "en"]);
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
