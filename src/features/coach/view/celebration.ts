import { plural, t } from "@lingui/core/macro";
import type { Day } from "../../../core/days";
import { countCharacters } from "../../../core/typing/fold";
import { nextStep, syllabusOf } from "../model/alphabet";
import type { Coach } from "../model/coach";
import { milestoneSince } from "../model/path";
import type { PathHistory } from "../storage/pathHistory";
import { keysInWords } from "./keyNames";

const MOST_NAMED = 5;

export function earningsBetween(
  before: Coach,
  after: Coach,
): string | undefined {
  const earned = after.alphabet.earned.slice(before.alphabet.earned.length);
  if (earned === "") return undefined;
  const { capitals } = syllabusOf(after.alphabet);
  if (countCharacters(earned) <= MOST_NAMED || earned === capitals)
    return t`You have earned ${{ keys: keysInWords(earned, after) }}.`;
  return nextStep(after.alphabet)
    ? t`You can already type, so you have every letter from now on.`
    : t`You can already type, so you have every key from now on.`;
}

export function celebrationOn(
  day: Day,
  { path, rounds }: PathHistory,
): string | undefined {
  const milestone = milestoneSince(day, path, rounds);
  if (milestone === undefined) return undefined;
  const speed = Math.round(milestone.wpm);
  switch (milestone.kind) {
    case "step":
      return t`A milestone: you reached ${plural(speed, { one: "# word", other: "# words" })} a minute today.`;
    case "old-speed":
      return t`Today you passed your old speed of ${plural(speed, { one: "# word", other: "# words" })} a minute!`;
    case "target":
      return t`Today you reached your target of ${plural(speed, { one: "# word", other: "# words" })} a minute!`;
  }
}
