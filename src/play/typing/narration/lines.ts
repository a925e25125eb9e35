import { plural, t } from "@lingui/core/macro";
import { strokeFor } from "../../../core/layouts/layout";
import type { Settings } from "../../../core/history/settings";
import { tallyOfRound } from "../../../core/history/save";
import { phaseOf, type RoundSnapshot } from "../../../core/round/machine";
import type { Instant } from "../../../core/time";
import { isHesitating } from "../../../core/typing/familiarity";
import { accuracy, wpm } from "../../../core/typing/figures";
import { wordEndAt } from "../../../core/typing/passage";
import {
  BACKSPACE,
  keyToPress,
  nextCharacter,
} from "../../../core/typing/typing";
import { formatPercent } from "../../../i18n/format";
import { strokeInWords } from "../../keyboard/strokeInWords";
import { fingered } from "../ownKeyboard";
import { spelledOut, spokenKey, spokenWord } from "../../keyboard/spoken";
import type { PlannedRound, TypingPlan } from "../plan";
import { freshMiss } from "../attempts";

/** Text with no spaces is read out a stretch at a time. */
const LONGEST_WORD = 40;

function howToPress({ plan }: PlannedRound, key: string): string {
  const layout = fingered(plan.layout);
  const stroke = strokeFor(layout, key);
  const name = spokenKey(key);
  return stroke
    ? t`${name}, with ${{ fingering: strokeInWords(stroke, layout) }}.`
    : `${name}.`;
}

/** What is left of the word. */
export function keysAhead({ passage, place }: PlannedRound["state"]): string {
  const ahead = passage.text.slice(place.cursor, place.cursor + LONGEST_WORD);
  return ahead.slice(0, wordEndAt(ahead, 0));
}

function restOfWord({ state, plan }: PlannedRound): string {
  const { passage, place } = state;
  const rest = keysAhead(state);
  // A key sequence has no words to say.
  if (rest === "" || passage.script)
    return spokenKey(passage.text.charAt(place.cursor));
  const spelled = spelledOut(rest);
  if (place.cursor > place.wordStart) return spelled;
  const said = spokenWord(rest);
  // A lesson of new keys has drills that only look like words.
  return plan.intro?.length && said !== spelled ? `${said}: ${spelled}` : said;
}

export function sentenceAhead({
  state: { passage, place },
}: PlannedRound): string {
  const from = passage.text.lastIndexOf("\n", place.cursor - 1) + 1;
  return passage.text.slice(from).split("\n", 1).join();
}

/** Where the learner is, for when they ask. */
export function bearings(round: PlannedRound): string {
  const next = nextCharacter(round.state);
  if (next === undefined)
    return round.plan.conditions?.stopsOnWord
      ? t`Mend the last word with Backspace.`
      : t`Backspace mends. Space finishes.`;
  const sentence = round.plan.isDictated ? `${sentenceAhead(round)}. ` : "";
  return sentence + t`Type: ${{ keys: restOfWord(round) }}`;
}

/** What the last input leaves to be typed, if that is not the rest of a word that has been said. */
function cue(
  round: PlannedRound,
  next: string,
  by: Settings["speechBy"],
): string {
  const {
    state: { passage, place, attempt },
    plan,
  } = round;
  if (plan.isDictated && passage.text[place.cursor - 1] === "\n")
    return bearings(round);
  const isByKey =
    (by === "keys" && !plan.isDictated) ||
    next === "\n" ||
    passage.script !== undefined;
  if (isByKey) return spokenKey(next);
  const hasRubbedOut = attempt === null;
  return place.cursor === place.wordStart || hasRubbedOut
    ? restOfWord(round)
    : "";
}

function inPlay(
  round: PlannedRound,
  at: Instant,
  by: Settings["speechBy"],
): string {
  const { state, clock, plan } = round;
  const next = nextCharacter(state);
  // The hint under the text speaks for its end.
  if (next === undefined) return "";
  if (clock.since === null) return bearings(round);
  const wanted = freshMiss(round)?.wanted;
  if (wanted !== undefined && state.rule === "strict")
    return t`Wrong. ${{ howToPress: howToPress(round, wanted) }}`;

  const key = keyToPress(state) ?? next;
  const wordHasSlip = key === BACKSPACE;
  // In dictation, a learner who stops is thinking of the spelling.
  if (isHesitating(clock, at) && !plan.isDictated)
    return howToPress(round, key);
  if (wanted !== undefined)
    return [
      t`Wrong. It should be ${{ key: spokenKey(wanted) }}.`,
      wordHasSlip ? t`Backspace mends it.` : bearings(round),
    ].join(" ");
  return wordHasSlip && state.attempt === null
    ? t`Backspace again.`
    : cue(round, next, by);
}

function figuresOf(round: PlannedRound): string {
  const tally = tallyOfRound(round);
  const speed = Math.round(wpm(tally));
  return t`${plural(speed, { one: "# word", other: "# words" })} a minute, ${{ percent: formatPercent(accuracy(tally)) }} accuracy.`;
}

/** What is worth saying of a round as it stands. In the middle of a word that is going well, nothing is. */
export function lineFor(
  snapshot: RoundSnapshot<TypingPlan>,
  at: Instant,
  by: Settings["speechBy"],
): string {
  const round = snapshot.context;
  switch (phaseOf(snapshot)) {
    case "intro":
      return t`Find ${{ howToPress: howToPress(round, round.plan.intro?.[round.found] ?? "") }}`;
    case "playing":
      return inPlay(round, at, by);
    case "paused":
      // After Tab, Enter belongs to the control that has the focus.
      return snapshot.matches({ paused: "held" })
        ? t`Paused. Press Enter to carry on.`
        : t`Paused.`;
    case "idle":
      return t`The clock has stopped. ${{ bearings: bearings(round) }}`;
    case "level-complete":
      return figuresOf(round);
    default:
      return "";
  }
}
