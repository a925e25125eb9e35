import { strokeFor } from "../../../engine/layouts/layout";
import type { Settings } from "../../../engine/history/settings";
import { tallyOfRound } from "../../../engine/history/save";
import type { Phase } from "../../../engine/round/machine";
import type { Instant } from "../../../engine/time";
import { isHesitating } from "../../../engine/typing/familiarity";
import { accuracy, wpm } from "../../../engine/typing/figures";
import { wordEndAt } from "../../../engine/typing/passage";
import { nextCharacter } from "../../../engine/typing/typing";
import { formatCount, formatPercent } from "../../../ui/figures/format";
import { strokeInWords } from "../../../ui/keyboard/strokeInWords";
import { spelledOut, spokenKey, spokenWord } from "../../../ui/keyboard/spoken";
import type { PlannedRound } from "../plan";
import { freshMiss } from "../useTyping";

/** Text with no spaces is read out a stretch at a time. */
const LONGEST_WORD = 40;

function howToPress({ plan }: PlannedRound, key: string): string {
  const stroke = strokeFor(plan.layout, key);
  return (
    spokenKey(key) +
    (stroke ? `, with ${strokeInWords(stroke, plan.layout)}.` : ".")
  );
}

function restOfWord({ state, plan }: PlannedRound): string {
  const { passage, place } = state;
  const ahead = passage.text.slice(place.cursor, place.cursor + LONGEST_WORD);
  const rest = ahead.slice(0, wordEndAt(ahead, 0));
  if (rest === "") return spokenKey(ahead.charAt(0));
  const spelled = spelledOut(rest);
  if (place.cursor > place.wordStart || passage.script) return spelled;
  const said = spokenWord(rest);
  // A lesson of new keys has drills that only look like words.
  return plan.intro?.length && said !== spelled ? `${said}: ${spelled}` : said;
}

function sentenceAhead({ state: { passage, place } }: PlannedRound): string {
  const from = passage.text.lastIndexOf("\n", place.cursor - 1) + 1;
  return passage.text.slice(from).split("\n", 1).join();
}

/** Where the learner is, for when they ask. */
export function bearings(round: PlannedRound): string {
  const next = nextCharacter(round.state);
  if (next === undefined) return "Backspace mends. Space finishes.";
  const sentence = round.plan.isDictated ? `${sentenceAhead(round)}. ` : "";
  return `${sentence}Type: ${restOfWord(round)}`;
}

function inPlay(
  round: PlannedRound,
  at: Instant,
  by: Settings["speechBy"],
): string {
  const { state, clock, plan } = round;
  const next = nextCharacter(state);
  if (clock.since === null || next === undefined) return bearings(round);
  const wanted = freshMiss(round)?.wanted;
  if (wanted !== undefined && state.rule === "strict")
    return `Wrong. ${howToPress(round, wanted)}`;
  // In dictation, a learner who stops is thinking of the spelling.
  if (isHesitating(clock, at) && !plan.isDictated)
    return howToPress(round, next);

  const { cursor, wordStart } = state.place;
  if (plan.isDictated && state.passage.text[cursor - 1] === "\n")
    return bearings(round);
  const isByKey = (by === "keys" && !plan.isDictated) || next === "\n";
  const ahead = isByKey
    ? spokenKey(next)
    : cursor === wordStart
      ? restOfWord(round)
      : "";
  return wanted === undefined
    ? ahead
    : `Wrong, that was ${spokenKey(wanted)}. ${ahead}`;
}

function figuresOf(round: PlannedRound): string {
  const tally = tallyOfRound(round);
  return `${formatCount(wpm(tally))} words a minute, ${formatPercent(accuracy(tally))} accuracy.`;
}

/** What is worth saying of a round as it stands. In the middle of a word that is going well, nothing is. */
export function lineFor(
  round: PlannedRound,
  phase: Phase,
  at: Instant,
  by: Settings["speechBy"],
): string {
  switch (phase) {
    case "intro":
      return `Find ${howToPress(round, round.plan.intro?.[round.found] ?? "")}`;
    case "playing":
      return inPlay(round, at, by);
    case "paused":
      return "Paused.";
    case "idle":
      return `The clock has stopped. ${bearings(round)}`;
    case "level-complete":
      return figuresOf(round);
    default:
      return "";
  }
}
