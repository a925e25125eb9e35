import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { strokeFor } from "../../layouts/layout";
import { layoutOf } from "../layouts/testing/shipped";

// Seeded test links depend on these files, so the hashes must not change.
const LISTS = [
  ["ar", "ara", "Arabic", "9bc1b8eea6ee"],
  ["bg", "bg", "Cyrillic", "24e59c8b1844"],
  ["ca", "es(cat)", "Latin", "720a1c514df3"],
  ["cs", "cz", "Latin", "5411d3586d6d"],
  ["da", "dk", "Latin", "313cc52ca9ba"],
  ["de", "de", "Latin", "d990db213ec0"],
  ["el", "gr", "Greek", "4638e872a113"],
  ["es", "es", "Latin", "9588f8b988c5"],
  ["et", "ee", "Latin", "89f39211bcfe"],
  ["fa", "ir", "Arabic", "426fb2b84469"],
  ["fr", "fr", "Latin", "7eb6507628c8"],
  ["he", "il", "Hebrew", "b9f31b991ca0"],
  ["hi", "in", "Devanagari", "d8559baf1972"],
  ["hr", "hr", "Latin", "a2eaae8ba744"],
  ["hu", "hu", "Latin", "d4acf43466a0"],
  ["id", "id", "Latin", "1ff8b44baeb3"],
  ["it", "it", "Latin", "e714f80fa17c"],
  ["lt", "lt", "Latin", "477d971e389c"],
  ["lv", "lv", "Latin", "27d6a643ac9b"],
  ["nb", "no", "Latin", "fa2e043aa2cd"],
  ["nl", "nl", "Latin", "905f5aae73f6"],
  ["pl", "pl", "Latin", "97a57dce5cda"],
  ["pt", "br", "Latin", "0e1286088f36"],
  ["ro", "ro", "Latin", "95f75b3fa923"],
  ["ru", "ru", "Cyrillic", "1773deb58e92"],
  ["sk", "sk", "Latin", "396657625f39"],
  ["sl", "si", "Latin", "d45c9b976679"],
  ["sv", "se", "Latin", "f751104afca6"],
  ["tr", "tr", "Latin", "616f832a8c3b"],
  ["uk", "ua", "Cyrillic", "eb0dd30dced4"],
  ["vi", "vn", "Latin", "2d4fb197b118"],
] as const;

const SENTENCES = [
  ["ar", "ara", "4a497c1ba737"],
  ["pl", "pl", "db75f52bc4fe"],
  ["tr", "tr", "163f1200ee5e"],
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
