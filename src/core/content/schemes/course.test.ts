import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  readResumeCode,
  markOfCourse,
  resumeCode,
} from "../../courses/resumeCode";
import { progressIn } from "../../courses/progress";
import { hashOf } from "../../hash";
import { strokeFor } from "../../layouts/layout";
import { fileNameOf, layoutFrom } from "../../layouts/xkb";
import { seededRandom } from "../../random";
import { layoutForKeys } from "../../schemes/keyboard";
import { spell } from "../../schemes/spell";
import { isSyllable, toneless } from "../../schemes/syllables";
import { typeKeys } from "../../schemes/testing/typist";
import { toPassage } from "../../typing/passage";
import { SCHEME_NAMES } from "../../typing/script";
import names from "../layouts/names.json";
import { us } from "../layouts/us";
import { convert } from "./convert";
import { loadSchemeCourse } from "./course";
import { dictionary } from "./dictionary";
import hangul from "./hangul.json";
import inscript from "./inscript.json";
import pinyin from "./pinyin.json";
import romaji from "./romaji.json";
import telex from "./telex.json";

const CONTENT = { pinyin, romaji, telex, inscript, hangul };
const LAYOUTS = Object.keys(names).map((id) =>
  layoutFrom(
    id,
    JSON.parse(readFileSync(`public/layouts/${fileNameOf(id)}`, "utf8")),
  ),
);

describe.each(SCHEME_NAMES)("the %s course", (scheme) => {
  const lessons = CONTENT[scheme].units.flatMap((unit) => unit.lessons);
  const items = lessons.flatMap((lesson) => lesson.items);
  const whole = spell(
    toPassage(
      [
        ...items.map(([text]) => text),
        ...lessons.map(({ teaches }) => teaches),
      ].join(" "),
    ),
    { scheme },
  );

  test("has 20 lessons and 300 words or more, all glossed and all with keys", () => {
    const words = items.filter(([text]) => !/[.?!。？！।]$/u.test(text!));
    expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
    expect(lessons.length).toBeGreaterThanOrEqual(20);
    expect(new Set(words.map(([text]) => text)).size).toBeGreaterThanOrEqual(
      300,
    );
    expect(items.filter(([, gloss]) => !gloss)).toEqual([]);
    expect(whole.script.unspelled).toBe("");
    expect(
      whole.script.pieces.filter(([, shown]) => /[[\]]/.test(shown)),
    ).toEqual([]);
  });

  test("can be finished, lesson by lesson, on every layout", async () => {
    const course = await loadSchemeCourse(scheme);
    for (const lesson of course.lessons) {
      const passage = course.write!(lesson, seededRandom(lesson.number));
      expect(typeKeys(passage, passage.text).state).toMatchObject({
        errors: 0,
        place: { isAtEnd: true },
      });
    }
    const keys = [...new Set(whole.text)];
    const stuck = LAYOUTS.filter((own) => {
      const layout = layoutForKeys(scheme, keys.join(""), own, us);
      return keys.some((key) => !strokeFor(layout, key));
    });
    expect(stuck).toEqual([]);
  });

  test("has a resume code of its own", async () => {
    const course = await loadSchemeCourse(scheme);
    const code = resumeCode(
      progressIn(course, new Map([[lessons[0]!.id, 2]]), undefined),
    );
    expect(readResumeCode(code, 70)).toEqual({
      stars: [2],
      place: 1,
      mark: markOfCourse(scheme),
    });
    expect(Object.keys(names).map(markOfCourse)).not.toContain(
      markOfCourse(scheme),
    );
  });
});

test.each([
  ["romaji", /[ぁ-ヺー]/gu],
  ["inscript", /[\u0900-\u0963]/gu],
] as const)("no %s lesson uses a sign before it is taught", (scheme, signs) => {
  let taught = "";
  for (const { id, teaches, items } of CONTENT[scheme].units.flatMap(
    (unit) => unit.lessons,
  )) {
    taught += teaches;
    const used = items.flatMap(([text]) => text!.match(signs) ?? []);
    expect([id, used.filter((sign) => !taught.includes(sign))]).toEqual([
      id,
      [],
    ]);
  }
});

test("no hangul lesson needs a letter's key before it is taught", () => {
  const keysOf = (text: string) =>
    spell(toPassage(text), { scheme: "hangul" }).text;
  let taught = " ";
  for (const { id, teaches, items } of hangul.units.flatMap(
    (unit) => unit.lessons,
  )) {
    taught += teaches && keysOf(teaches);
    const used = items.flatMap(([text]) => [...keysOf(text!)]);
    expect([id, used.filter((key) => !taught.includes(key))]).toEqual([id, []]);
  }
});

// Frozen: resume codes name lessons by their order, and completions by their ids.
test("no scheme's lessons have moved", () => {
  const idsOf = ({ units }: typeof hangul) =>
    units.flatMap(({ lessons }) => lessons.map(({ id }) => id));
  const ids = [pinyin, romaji, telex, inscript].flatMap(idsOf);
  expect(hashOf(ids.join())).toBe(2273731113);
  expect(hashOf(idsOf(hangul).join())).toBe(4040138607);
});

test.each([
  ["我在银行，他去旅行。", "wozaiyinhang,taqulvxing."],
  ["行[hang]走", "hangzou"],
  ["西安的女儿", "xi'andenv'er"],
  ["銀行的音樂", "yinhangdeyinyue"],
  ["𠮷[ji]好", "jihao"],
  ["嗯", "en"],
])("the dictionary reads %s as %s", async (text, keys) => {
  expect(await convert(toPassage(text), "pinyin")).toMatchObject({
    text: keys,
  });
});

test("every reading in the dictionary is a syllable that can be typed", () => {
  const characters = Array.from({ length: 0x9fa5 - 0x4e00 }, (_, index) =>
    String.fromCharCode(0x4e00 + index),
  );
  const readings = characters.map((character) =>
    toneless(dictionary(character)[0]!),
  );
  expect([
    ...new Set(
      readings.filter(
        (reading) => /[a-z]/.test(reading) && !isSyllable(reading),
      ),
    ),
  ]).toEqual([]);
});
