import { CAPITALS, syllabusOf } from "../../engine/coach/alphabet";
import type { Coach } from "../../engine/coach/coach";
import type { Focus } from "../../engine/coach/focus";
import {
  COST_OF_A_MISS,
  type Model,
  type Weakness,
} from "../../engine/coach/model";
import { measuredRatio, UNSEEN } from "../../engine/coach/skill";
import { hasAll } from "../../engine/coach/syllabus";
import { capitalised } from "../../engine/courses/corpus";
import { formatTimesAsLong } from "../../ui/figures/phrases";
import { quotedKey } from "../../ui/keyboard/names";

const WORTH_A_FIGURE = 1.2;
const list = new Intl.ListFormat("en-GB");
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A sign that sits on a letter is shown on a dotted circle. */
export function shownKey(key: string): string {
  return key.replace(/^\p{M}/u, "◌$&");
}

function quoted(key: string): string {
  // Unless each is isolated, a list of Hebrew or Arabic keys runs backwards through its sentence.
  return quotedKey(
    RIGHT_TO_LEFT.test(key) ? `\u2068${shownKey(key)}\u2069` : shownKey(key),
  );
}

export function keysInWords(
  characters: string,
  capitals: string = CAPITALS,
): string {
  if (characters === capitals) return "capitals";
  return list.format(Array.from(characters, quoted));
}

function nameOf({ kind, name }: Weakness): string {
  return kind === "word"
    ? `the word “${name}”`
    : Array.from(name, quoted).join(" then ");
}

function weaknessInWords(weakness: Weakness, model: Model): string {
  const { kind, missRate } = weakness;
  const { usualMissRate } = model;
  const ratio = measuredRatio(model[kind].get(weakness.name) ?? UNSEEN);
  if (COST_OF_A_MISS * (missRate - usualMissRate) > ratio - 1) {
    return `You miss ${nameOf(weakness)} about one time in ${Math.max(2, Math.round(1 / missRate))}.`;
  }
  if (ratio < WORTH_A_FIGURE)
    return `${capitalised(nameOf(weakness))} breaks your stride.`;
  return `${capitalised(nameOf(weakness))} takes you ${formatTimesAsLong(ratio)} as your other ${kind}s.`;
}

function reasonFor(focus: Focus, coach: Coach): string {
  const keys = keysInWords(
    focus.parts.join(""),
    syllabusOf(coach.alphabet).capitals,
  );
  switch (focus.reason) {
    case "chosen":
      return `You chose to work on ${keys}.`;
    case "new":
      return `You are learning ${keys}. Type ${focus.parts.length > 1 ? "them" : "it"} surely and smoothly to earn more keys.`;
    case "weak":
      return weaknessInWords(focus.weakness, coach.model);
    case "check":
      return `Checking on ${nameOf(focus.weakness)}, which used to hold you up.`;
  }
}

/** Why a round has the text that it has. */
export function whyThisRound([first]: readonly Focus[], coach: Coach): string {
  const { isPlaced, earned } = coach.alphabet;
  if (
    !isPlaced &&
    coach.chosen === "" &&
    !hasAll(earned, syllabusOf(coach.alphabet).letters)
  ) {
    return "We start with a few letters. If you can already type, this round will show it.";
  }
  if (first !== undefined) return reasonFor(first, coach);
  return "No key stands out as weak, so this round looks for what to work on next.";
}
