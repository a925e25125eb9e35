import { expect, test } from "vitest";
import { us } from "../content/layouts/us";
import {
  markOfCourse,
  languageOfMark,
  readResumeCode,
  resumeCode,
} from "../courses/resumeCode";
import { testOfKind } from "../history/recordKinds";
import { testKind } from "../history/testKind";
import { inLanguage } from "../layouts/inLanguage";
import { TYPED_LANGUAGES } from "../layouts/typedLanguages";
import { Refusal } from "../refusal";
import { withChosen } from "../tests/chosen";
import { withOwnSigns } from "../tests/ownSigns";
import type { Test } from "../tests/test";
import { readPassageLink } from "./passageLink";
import { testHref } from "./testLink";

const at = (query: string) =>
  readPassageLink(
    query.split("&").map((pair) => pair.split("=") as [string, string]),
  ) as Test;

test("a link's language and layout are read in any case, and written back", () => {
  expect(testHref(at("words=25&Language=DE-at&layout=ch&list=5000"))).toBe(
    "#/test?words=25&list=1000&language=de&layout=ch",
  );
  expect(at("words=25&language=en")).toEqual(at("words=25"));
  expect(at("words=25&language=klingon")).toBeInstanceOf(Refusal);
});

test("English bests keep their kind, and another language has its own", () => {
  expect(testKind(at("words=25&capitals=on"))).toBe(
    "test:words:25:200:capitals",
  );
  const german = at("words=25&capitals=on&language=de");
  expect(testKind(german)).toBe("test:words:25:200:capitals:@de");
  expect(testOfKind(testKind(german))).toEqual(german);
});

test("the test last chosen forgets the language of its words, but not of its code", () => {
  expect(withChosen("", "#/test?words=10&language=de&layout=de")).toBe(
    "#/test?words=10",
  );
  expect(withChosen("", "#/test?code=any&language=go")).toBe(
    "#/test?code=any&language=go",
  );
});

test.each([
  ["es", "Uno dos? Tres, no. Sol!", "¿Uno dos? Tres, no. ¡Sol!"],
  ["fr", "un; deux, trois?", "un ; deux, trois ?"],
  ["ar", "في, من?", "في، من؟"],
  ["el", "και; να?", "και, να;"],
  ["tr", "Iki Işık", "İki Işık"],
  ["de", "Ich, du?", "Ich, du?"],
])("%s has its own capitals and marks", (language, english, own) => {
  expect(withOwnSigns(english, language, ["iki", "ışık"])).toBe(own);
});

test("a plain letter stands in only where a layout is used for another language", () => {
  expect(inLanguage(us, "en")).toBe(us);
  expect(
    [..."éÇœße"].map((key) => inLanguage(us, "fr").bare?.get(key)),
  ).toEqual(["e", "C", "o", "s", undefined]);
});

test("resume codes name languages by these places", () => {
  expect(TYPED_LANGUAGES.slice(0, 32).join(" ")).toBe(
    "en ar bg ca cs da de el es et fa fr he hi hr hu id it lt lv nb nl pl pt ro ru sk sl sv tr uk vi",
  );
});

test.each([
  ["de", undefined],
  ["de@en", "en"],
  ["left-hand.us@vi", "vi"],
  ["own-en-abc-z@fr", "fr"],
])("a resume code of the course %s carries its language", (id, language) => {
  const progress = { stars: [3, 2], place: 2, mark: markOfCourse(id) };
  expect(readResumeCode(resumeCode(progress), 40)).toEqual(progress);
  expect(languageOfMark(progress.mark)).toBe(language);
});
