import { plural, t } from "@lingui/core/macro";
import type { Course, Lesson } from "../core/courses/course";
import type { Wording } from "../core/courses/wording";
import { keyInTitle } from "./phrases";
import { schemeTitle } from "./schemes";
import { teaching } from "./teaching";
import { layoutName } from "./layoutName";
import { languageName } from "./typedLanguages";

function keysTitle(all: readonly string[]): string {
  const [key = "", other = ""] = all.map(keyInTitle);
  if (all.length === 1) return t`The key ${key}`;
  return all.length === 2
    ? t`Keys ${key} and ${other}`
    : t`Keys ${{ keys: all.join(" ") }}`;
}

function inWords(wording: Wording): string {
  if (typeof wording === "string") return teaching(wording);
  switch (wording.code) {
    case "keys":
      return keysTitle(wording.keys);
    case "many-keys":
      return t`Keys ${{ keys: wording.keys.join(" ") }} and more`;
    case "many-capitals":
      return t`Capitals ${{ keys: wording.keys.join(" ") }} and more`;
    case "together":
      return t`${{ unit: teaching(wording.unit) }}, together`;
    case "commonest-words":
      return t`The ${plural({ count: wording.count }, { one: "# commonest word", other: "# commonest words" })}`;
    case "next-words":
      return t`The next ${plural({ count: wording.count }, { one: "# word", other: "# words" })}`;
    case "review-tip":
      return t`Go evenly, and no faster than you can be right.`;
    case "one-hand-home": {
      const keys = wording.keys.join(" ");
      return wording.hand === "left"
        ? t`Rest the fingers of your left hand on ${keys}, and your thumb on Space. A bump on a key tells you that you are home.`
        : t`Rest the fingers of your right hand on ${keys}, and your thumb on Space. A bump on a key tells you that you are home.`;
    }
    case "layout-course":
      return t`The course for ${{ layout: wording.language ? languageName(wording.language) : layoutName(wording.layout) }}`;
    case "scheme-course":
      return schemeTitle(wording.scheme);
    case "one-hand-course":
      return wording.hand === "left"
        ? t`The left-hand course`
        : t`The right-hand course`;
  }
}

export function lessonTitle({ title }: Lesson): string {
  return inWords(title);
}

export function lessonTip({ tip }: Lesson): string {
  return inWords(tip);
}

export function courseTitle({ title }: Course): string {
  return inWords(title);
}
