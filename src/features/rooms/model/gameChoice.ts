import { corpus } from "../../../core/content/english/corpus";
import { englishCourse } from "../../../core/content/english/course";
import { lessonText } from "../../../core/courses/lessonText";
import { dealer, type Random } from "../../../core/random";
import type { RoomGame, VERSUS_AREAS } from "./messages";

/** What a host has picked in the lobby, for either game. */
export interface GameChoice {
  readonly kind: RoomGame["kind"];
  /** A number of words, a lesson's id, or `OWN_TEXT`. */
  readonly source: string;
  readonly text: string;
  readonly area: (typeof VERSUS_AREAS)[number];
}

export const OWN_TEXT = "own";
export const WORD_COUNTS: readonly number[] = [10, 25, 50];
export const FIRST_CHOICE: GameChoice = {
  kind: "race",
  source: "25",
  text: "",
  area: "blitz",
};

const COMMONEST = 200;

/** The host's own text stays. Any other is dealt again: a lesson in English, and words from `commonest`. */
export function withFreshText(
  choice: GameChoice,
  random: Random,
  commonest: readonly string[] = corpus.commonest,
): GameChoice {
  const { source } = choice;
  if (source === OWN_TEXT) return choice;
  const lesson = englishCourse.lessons.find(({ id }) => id === source);
  const text = lesson
    ? lessonText(lesson, englishCourse.layout, corpus, random)
    : Array.from(
        { length: Number(source) },
        dealer(random, commonest.slice(0, COMMONEST)),
      ).join(" ");
  return { ...choice, text };
}

export function gameOf(
  { kind, text, area }: GameChoice,
  title: string,
): RoomGame {
  return kind === "race"
    ? { kind, title, text: text.trim() }
    : { kind, title, area };
}
