import "../../src/features/catalog";
import { gameNamed } from "../../src/core/catalog";
import { corpus as english } from "../../src/core/content/english/corpus";
import { journeyOn, loadTexts } from "../../src/core/content/journeys";
import { IDS, layoutOf } from "../../src/core/content/layouts/testing/shipped";
import { materialFor } from "../../src/core/content/languages/language";
import type { Corpus } from "../../src/core/courses/corpus";
import { inLanguage } from "../../src/core/layouts/inLanguage";
import type { Journey, Step } from "../../src/core/journey/journey";
import type { Texts } from "../../src/core/journey/language";
import { stepText, type TextOrder } from "../../src/core/journey/stepText";
import { lengthFor } from "../../src/core/journey/verdict";
import type { Random } from "../../src/core/random";
import { contentFor } from "../../src/features/arcade/model/content";
import type { ArcadeContent } from "../../src/features/arcade/model/formats";
import type { ArcadeGame } from "../../src/features/arcade/model/game";
import { keysNamedIn } from "../../src/features/arcade/model/keys";
import { gameOf } from "../../src/features/journey/model/gameOf";

export interface Course {
  readonly journey: Journey;
  readonly texts: Texts;
  /** The arcade's. */
  readonly corpus: Corpus;
}

export async function courseOn(
  layout: string,
  language: string = "en",
): Promise<Course> {
  if (!IDS.includes(layout))
    throw new RangeError(`No layout is called “${layout}”`);
  const journey = journeyOn(inLanguage(layoutOf(layout), language));
  if (journey?.syllabus.language !== language)
    throw new RangeError(
      `There is no course in “${language}” for the layout “${layout}”`,
    );
  const { corpus } =
    language === "en" ? { corpus: english } : await materialFor(journey.layout);
  return { journey, texts: await loadTexts(journey), corpus };
}

/** A game's round as the arcade deals it, to someone who takes `usualTime` over a key. */
export function dealGame(
  step: Step,
  { journey, length, random, corpus = english }: TextOrder & Partial<Course>,
  usualTime: number = 0,
): [ArcadeGame, ArcadeContent] | undefined {
  const order = gameOf(step, length);
  if (order === undefined) return undefined;
  const game = gameNamed(order.kind) as ArcadeGame;
  const entrant = {
    keys: keysNamedIn(order.keys),
    weak: [],
    corpus,
    random,
    usualTime,
  };
  return [
    game,
    contentFor(game, order, {
      ...entrant,
      layout: journey.layout.id,
      progress: { isUntimed: false },
    }),
  ];
}

/** Each step with its text, as one of the youngest band gets it who passes them all at the first go. */
export function onePass(course: Course, random: Random): [Step, string][] {
  const seen: string[] = [];
  return course.journey.steps.map((step) => {
    const order = {
      ...course,
      random,
      seen: seen.slice(0, 40),
      length: lengthFor(step, { age: "7-10", goes: [] }),
    };
    const text = dealGame(step, order)?.[1].targets ?? stepText(step, order);
    seen.unshift(text);
    return [step, text];
  });
}
