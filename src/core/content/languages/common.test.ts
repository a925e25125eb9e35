import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { strokeFor } from "../../layouts/layout";
import { layoutOf } from "../layouts/testing/shipped";

// Seeded test links depend on these files, so the hashes must not change.
const LISTS = [
  ["ar", "ara", "Arabic", "59829dde45be"],
  ["bg", "bg", "Cyrillic", "43f580ac5bd8"],
  ["ca", "es(cat)", "Latin", "9c44ec3455da"],
  ["cs", "cz", "Latin", "176b265da443"],
  ["da", "dk", "Latin", "157c584b23b1"],
  ["de", "de", "Latin", "09e78a65409c"],
  ["el", "gr", "Greek", "75fd425f81b4"],
  ["es", "es", "Latin", "ec5d51bdf1b8"],
  ["et", "ee", "Latin", "b775b2a2cb1d"],
  ["fa", "ir", "Arabic", "81aba0609804"],
  ["fr", "fr", "Latin", "6284089ba343"],
  ["he", "il", "Hebrew", "eaaae5c1ab36"],
  ["hi", "in", "Devanagari", "444238595f48"],
  ["hr", "hr", "Latin", "af804e96033e"],
  ["hu", "hu", "Latin", "219d7dd922d6"],
  ["id", "id", "Latin", "0040482f1749"],
  ["it", "it", "Latin", "61dbdaac6d9a"],
  ["lt", "lt", "Latin", "efa863d52956"],
  ["lv", "lv", "Latin", "cdc1c5831b48"],
  ["nb", "no", "Latin", "dac6c4a7f380"],
  ["nl", "nl", "Latin", "e88a7d4a2ed4"],
  ["pl", "pl", "Latin", "4fade166e4cf"],
  ["pt", "br", "Latin", "ae9e8856b929"],
  ["ro", "ro", "Latin", "ebaecced36c1"],
  ["ru", "ru", "Cyrillic", "df8a66f6740d"],
  ["sk", "sk", "Latin", "e816a1075855"],
  ["sl", "si", "Latin", "9c846b449585"],
  ["sv", "se", "Latin", "2b2c38fbb4f7"],
  ["tr", "tr", "Latin", "65e7eaa81e7e"],
  ["uk", "ua", "Cyrillic", "428c67bcc64a"],
  ["vi", "vn", "Latin", "39b89e5ab1f8"],
] as const;

const SENTENCES = [
  ["ar", "ara", "4a497c1ba737"],
  ["pl", "pl", "a240993abdd8"],
  ["tr", "tr", "ab6bda8a6980"],
] as const;

function read(path: string): unknown {
  return JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
}

function hashOf(content: unknown): string {
  const json = JSON.stringify(content);
  return createHash("sha256").update(json).digest("hex").slice(0, 12);
}

function missingOn(id: string, text: string): string[] {
  const layout = layoutOf(id);
  return [...new Set(text)].filter((input) => !strokeFor(layout, input));
}

describe.each(LISTS)("the common words of %s", (tag, layout, script, hash) => {
  const file = read(`${tag}/common.json`) as Record<
    "words" | "unwanted",
    string
  >;
  const words = file.words.split(" ");
  const unwanted = file.unwanted.split(" ");

  test("are a thousand or more, each once", () => {
    expect(words.length).toBeGreaterThanOrEqual(1000);
    expect(new Set(words).size).toBe(words.length);
  });

  test("are whole words in its script, composed, with no vowel points", () => {
    const letters = `\\p{Script=${script}}+`;
    const whole = new RegExp(`^${letters}(['\\u200c-]${letters})*$`, "u");
    expect(words.filter((word) => !whole.test(word))).toEqual([]);
    expect(file.words).toBe(file.words.normalize("NFC"));
    if (script !== "Devanagari") expect(file.words).not.toMatch(/\p{M}/u);
  });

  test("have none that is unwanted", () => {
    expect(unwanted).not.toContain("");
    expect(file.unwanted).toBe(file.unwanted.toLowerCase().normalize("NFC"));
    expect(
      words.filter((word) => unwanted.includes(word.toLowerCase())),
    ).toEqual([]);
  });

  test(`can be typed on ${layout}`, () => {
    expect(missingOn(layout, file.words)).toEqual([]);
  });

  test("never change", () => {
    expect(hashOf(file)).toBe(hash);
  });
});

describe.each(SENTENCES)("the sentences of %s", (tag, layout, hash) => {
  const sentences = read(`${tag}/sentences.json`) as string[];

  test("are 120, of 30 to 70 characters", () => {
    expect(new Set(sentences).size).toBe(120);
    expect(sentences.filter((one) => !/^.{29,69}[.!?؟]$/.test(one))).toEqual(
      [],
    );
  });

  test(`can be typed on ${layout}`, () => {
    expect(missingOn(layout, sentences.join(" "))).toEqual([]);
  });

  test("never change", () => {
    expect(hashOf(sentences)).toBe(hash);
  });
});
