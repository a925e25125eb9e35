import { plural, t } from "@lingui/core/macro";
import type { Allowed, CommonReason, Refusal } from "../core/refusal";
import { TEXT_LIMIT } from "../core/typing/passage";
import type { SchemeName, Script } from "../core/typing/script";
import { eitherOf } from "./phrases";

function shortName(scheme: SchemeName): string {
  return {
    telex: t`Telex`,
    romaji: t`Romaji`,
    pinyin: t`Pinyin`,
    inscript: t`InScript`,
    hangul: t`Korean two-set`,
  }[scheme];
}

/** Says what has no keys, and what to do about it. */
export function unspelledInWords({
  scheme,
  unspelled,
}: Pick<Script, "scheme" | "unspelled">): string {
  const name = shortName(scheme);
  const hasReadings = /\p{Script=Han}/u.test(unspelled);
  if (hasReadings && scheme === "romaji")
    return t`${name} has no keys for ${unspelled}. Put a kanji’s reading after it, as in 山[やま].`;
  if (hasReadings && scheme === "pinyin")
    return t`${name} has no keys for ${unspelled}. Put a character’s reading after it, as in 行[hang].`;
  return t`${name} has no keys for ${unspelled}.`;
}

function misreadOption(name: string, value: string, allowed: Allowed): string {
  switch (allowed.kind) {
    case "choices": {
      const choices = eitherOf(allowed.choices);
      return t`This link says ${name}=${value}, but ${name} must be ${choices}.`;
    }
    case "number":
      return t`This link says ${name}=${value}, but ${name} must be a number from 0 to ${{ most: allowed.most }}.`;
    case "whole":
      return t`This link says ${name}=${value}, but ${name} must be a whole number from ${{ least: allowed.least }} to ${{ most: allowed.most }}.`;
    case "any-or-number":
      return t`This link says ${name}=${value}, but ${name} must be any, or a number from 1.`;
    case "layout":
      return t`This link says ${name}=${value}, but ${name} must be an XKB name, such as de, fr or us(dvorak).`;
  }
}

/** What happened and what to do, for the reasons that all features share. */
export function explainCommon(reason: CommonReason): string {
  switch (reason.code) {
    case "text-too-long":
      return t`This text is longer than the limit of ${plural({ limit: TEXT_LIMIT }, { one: "# character", other: "# characters" })}. Split it into parts and open one at a time.`;
    case "text-empty":
      return t`There is nothing to type in this text. Use one with letters or numbers.`;
    case "file-is-document":
      return t`This is a Word, PDF or other document, not plain text. Open it, copy its text and paste it here, or save it as a .txt file with UTF-8 encoding.`;
    case "file-not-utf8":
      return t`This file is not UTF-8 text. Save it again with UTF-8 encoding (in a spreadsheet, as “CSV UTF-8”), or copy its text and paste it here.`;
    case "file-unreadable":
      return t`This file could not be read. Check that it is still there, and try again.`;
    case "link-without-text":
      return t`This link has no text to type. It should end in ?text= and the text.`;
    case "link-text-damaged":
      return t`The text in this link is damaged or cut short. Ask for the link again.`;
    case "link-option":
      return misreadOption(reason.name, reason.value, reason.allowed);
    case "link-two-tests": {
      const { mode, other } = reason;
      return t`This link has both ${mode}= and ${other}=. A test takes one of them.`;
    }
    case "seal-damaged":
      return reason.of === "result"
        ? t`This result link is damaged: it has been cut short or changed. Ask for it again.`
        : t`This assignment link is damaged: it has been cut short or changed. Ask for it again.`;
    case "seal-too-large":
      return reason.of === "result"
        ? t`This result link holds more text than Keystride’s limit.`
        : t`This assignment link holds more text than Keystride’s limit.`;
    case "seal-newer":
      return reason.of === "result"
        ? t`This result link is from a newer Keystride. Reload the page to update.`
        : t`This assignment link is from a newer Keystride. Reload the page to update.`;
    case "layout-damaged":
      return t`The layout in this link is damaged or cut short. Ask for the link again.`;
    case "layout-unfetched":
      return t`The layout ${{ layout: reason.layout }} could not be fetched. Connect to the network and reload: a layout is kept once it has been used.`;
    case "reading-not-kana":
      return t`Write the reading of ${{ characters: reason.characters }} in kana or romaji.`;
    case "reading-not-pinyin": {
      const { characters, needed } = reason;
      return t`Write one syllable of pinyin for each character of ${characters}: ${needed} in all.`;
    }
    case "nothing-spelled":
      return t`There is nothing to type. ${{ cause: unspelledInWords(reason) }}`;
  }
}

export function explain({ reason }: Refusal): string {
  return explainCommon(reason);
}
