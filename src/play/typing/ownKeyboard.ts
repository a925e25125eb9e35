import type { Emulate } from "../../platform/keys/byPlace";
import { createAtom, type Atom } from "@xstate/store";
import type { CommonWords } from "../../core/content/languages/commonWords";
import { us } from "../../core/content/layouts/us";
import type { Course } from "../../core/courses/course";
import { strokeFor, type Layout } from "../../core/layouts/layout";
import type { Test } from "../../core/tests/test";

/** One that stands in for a layout of another script says how its keys are read. */
export type PlayedLayout = Layout & { readonly emulate?: Emulate };

/** What follows from the learner's choice of layout, language, board and hands. */
export interface OwnKeyboard {
  readonly layout: Layout;
  /** What they type English on. Left out, it is the US layout. */
  readonly english?: Layout;
  /** These two are set where they type another language than English. */
  readonly common?: CommonWords;
  /** Puts a test of words or of prose, or with no link the usual test, in that language. */
  readonly ownTest?: (href?: string) => string;
  /** Set where they do not type English: says that something is in it all the same. */
  readonly asEnglish?: (caption: string, test?: Test) => string;
  /** Left out, it is the English course. */
  readonly course?: Course;
  /** Set for someone who types with one hand. */
  readonly oneHandCourse?: Course;
  /** Puts any layout on their board, with their fingering. */
  readonly refinger?: (layout: Layout) => Layout;
  /** Set if keys count by their places, whatever the computer is set to. */
  readonly emulate?: Emulate;
  /** Set if the chosen layout could not be fetched, and the US one stands in for it. */
  readonly isStandIn?: boolean;
  /** Set if their language's words could not be fetched. */
  readonly lacksWords?: boolean;
  /** Set for the moment in which it replaces a guess: what is left to type of the welcome. */
  readonly welcomeRest?: string;
}

/** Undefined only until a chosen layout has first been fetched. */
export const ownKeyboard: Atom<OwnKeyboard | undefined> = createAtom<
  OwnKeyboard | undefined
>(undefined);

/** Someone whose layout has no Latin letters switches to the US one for English. */
export function layoutForEnglish(): Layout {
  return ownKeyboard.get()?.english ?? us;
}

export function inOwnLanguage<Href extends string | undefined>(
  href: Href,
): Href | string {
  return ownKeyboard.get()?.ownTest?.(href) ?? href;
}

/** A layout as the learner's hands play it, on their board. */
export function fingered(layout: Layout): Layout {
  const { origin = layout } = layout;
  return ownKeyboard.get()?.refinger?.(origin) ?? origin;
}

const LETTERS_SAMPLED = 500;

/** Their own, unless a text is mostly in Latin letters that it lacks. */
export function layoutFor(text: string): Layout {
  const opening = text.slice(0, LETTERS_SAMPLED);
  const count = (letters: RegExp): number => opening.split(letters).length;
  const { layout = us } = ownKeyboard.get() ?? {};
  return strokeFor(layout, "e") || count(/[a-z]/i) < count(/(?![a-z])\p{L}/iu)
    ? layout
    : layoutForEnglish();
}
