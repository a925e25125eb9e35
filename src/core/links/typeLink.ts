import { hashOf } from "../hash";
import { Refusal } from "../refusal";
import { readPassage, type Passage } from "../typing/passage";
import { SCHEME_NAMES, type SchemeName } from "../typing/script";
import { shortened } from "../typing/title";
import { RULES, type Rule } from "../typing/typing";
import { misread, optionsOf, readChoice, type Query } from "./values";

export interface Targets {
  /** Net keystrokes an hour. Only an assignment has it, for its data entry. */
  readonly kph?: number;
  readonly wpm?: number;
  /** From 0 to 1. */
  readonly accuracy?: number;
}

/** What a link asks for besides its text. A rule that it leaves out is the learner's own setting. */
export interface LinkOptions {
  readonly title?: string;
  /** As it was written, with any language after an `@`. Whether there is such a layout is found when it is fetched. */
  readonly layout?: string;
  readonly scheme?: SchemeName;
  /** Which of a scheme's spellings are right. */
  readonly spelling?: "any" | "shown";
  readonly rule?: Rule;
  readonly blur?: "pause" | "continue";
  readonly targets: Targets;
}

export interface TypeLink extends LinkOptions {
  readonly passage: Passage;
}

export const FASTEST_TARGET = 300;

function readNumber(
  name: string,
  value: string | undefined,
  most: number,
): number | Refusal | undefined {
  if (value === undefined) return undefined;
  const digits = /^(\d+(?:[.,]\d{1,2})?) ?%?$/.exec(value)?.[1];
  const number = Number(digits?.replace(",", "."));
  return number <= most
    ? number
    : misread(name, value, { kind: "number", most });
}

export function readLinkOptions(query: Query): LinkOptions | Refusal {
  const option = optionsOf(query);

  const scheme = readChoice("scheme", option("scheme"), SCHEME_NAMES);
  if (scheme instanceof Refusal) return scheme;
  const spelling = readChoice("spelling", option("spelling"), [
    "any",
    "shown",
  ] as const);
  if (spelling instanceof Refusal) return spelling;
  const rule = readChoice("rule", option("rule"), RULES);
  if (rule instanceof Refusal) return rule;
  const blur = readChoice("blur", option("blur"), [
    "pause",
    "continue",
  ] as const);
  if (blur instanceof Refusal) return blur;
  const wpm = readNumber("wpm", option("wpm"), FASTEST_TARGET);
  if (wpm instanceof Refusal) return wpm;
  const percent = readNumber("accuracy", option("accuracy"), 100);
  if (percent instanceof Refusal) return percent;

  const [title, layout, language] = ["title", "layout", "language"].map(option);
  const targets = {
    wpm,
    accuracy: percent === undefined ? undefined : percent / 100,
  };
  return {
    title: title && shortened(title),
    rule,
    blur,
    targets,
    layout: language && !scheme ? `${layout ?? ""}@${language}` : layout,
    scheme,
    spelling,
  };
}

export function readTypeLink(query: Query): TypeLink | Refusal {
  const text = query.findLast(isText)?.[1];
  if (text === undefined) {
    return new Refusal({ code: "link-without-text" });
  }
  // Percent-decoding turns bytes that are not UTF-8 into this character.
  if (text.includes("\ufffd")) {
    return new Refusal({ code: "link-text-damaged" });
  }
  const passage = readPassage(text);
  if (passage instanceof Refusal) return passage;
  const options = readLinkOptions(query);
  return options instanceof Refusal ? options : { ...options, passage };
}

export function isText([name]: Query[number]): boolean {
  return name.toLowerCase() === "text";
}

/** Rounds of one text under one title are one assignment, wherever they are typed. */
export function assignmentOf(
  title: string | undefined,
  { text }: Passage,
): { readonly key: string; readonly task: number } {
  return { key: `type-${hashOf(`${title}\n${text}`)}`, task: 0 };
}
