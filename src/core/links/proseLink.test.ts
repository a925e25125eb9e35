import { expect, test } from "vitest";
import { Refusal } from "../refusal";
import { proseKind, proseOfKind, USUAL_PROSE_TEST } from "../tests/prose";
import { proseHref, proseTestAt, readProseLink } from "./proseLink";

const read = (query: string) =>
  readProseLink(
    query.split("&").map((pair) => pair.split("=") as [string, string]),
  );

test("a link is read back as it was written, and is for a minute unless it says", () => {
  const chosen = {
    seconds: 300,
    form: "copy",
    isBare: true,
    seed: "4b & 5%",
    isRepeat: true,
  } as const;
  expect(proseTestAt(proseHref(chosen))).toEqual(chosen);
  expect(read("material=prose")).toEqual(USUAL_PROSE_TEST);
  expect(proseTestAt("#/test?seconds=60&seed=1")).toBeUndefined();
});

test.each(["words=50", "seconds=601", "rule=strict", "copy=maybe", "blind=on"])(
  "%s is refused",
  (option) => expect(read(`material=prose&${option}`)).toBeInstanceOf(Refusal),
);

test("bests are kept by form and length", () => {
  const terms = { seconds: 300, form: "copy" } as const;
  expect(proseKind(terms)).toBe("prose:copy:300");
  expect(proseOfKind("prose:copy:300")).toEqual(terms);
  expect(proseOfKind("test:seconds:300:200")).toBeUndefined();
});

test("a language is read, written and kept apart, and one without prose is refused", () => {
  const read = (language: string) =>
    proseTestAt(`#/test?material=prose&language=${language}`);
  expect(proseHref(read("FR-ca")!)).toBe(
    "#/test?seconds=60&material=prose&language=fr",
  );
  expect(proseKind(read("fr")!)).toBe("prose:running:60:@fr");
  expect(proseOfKind("prose:running:60:@fr")?.language).toBe("fr");
  expect(read("en")).toEqual(proseTestAt("#/test?material=prose"));
  expect(read("pl")).toBeUndefined();
});
