import { layJourney, type Journey } from "../journey/journey";
import { homeRowOf, leftOutOn } from "../journey/keySets";
import type { Syllabus, Texts } from "../journey/language";
import { languageOn } from "../layouts/language";
import type { Layout } from "../layouts/layout";
import { englishSyllabus } from "./english/journey/syllabus";
import { SYLLABUSES } from "./languages/syllabuses";

const ALL: readonly Syllabus[] = [englishSyllabus, ...SYLLABUSES];

const FEWEST_HOME_LETTERS = 8;

const laid = new WeakMap<Layout, Journey | undefined>();

/** The first land is the home row, so that must be mostly letters. Every later step that meets keys must have some. */
function canBeTravelled({ layout, syllabus, steps }: Journey): boolean {
  const home = homeRowOf(layout).flat();
  const isLetter = (key: string): boolean =>
    /^\p{L}$/u.test(key) && syllabus.order.includes(key);
  return (
    new Set(home.filter(isLetter)).size >= FEWEST_HOME_LETTERS &&
    home.every((key) => isLetter(key) || /^[,.;'/-]$/.test(key)) &&
    steps.every(({ kind, teaches }) => kind !== "meet" || teaches.length > 0)
  );
}

/** Every letter, mark and digit that its texts are written in. */
function teachesAll({ layout, syllabus, steps }: Journey): boolean {
  const { order, stop, marks } = syllabus;
  const leftOut = leftOutOn(layout, syllabus);
  return Array.from(`${order}${stop}${marks.join("")}0123456789`).every(
    (key) => leftOut.includes(key) || steps.at(-1)?.taught.has(key),
  );
}

function fits(journey: Journey): boolean {
  const { layout, syllabus } = journey;
  // Stars are stored for every English layout that XKB has, so none may lose it.
  if (syllabus === englishSyllabus && layout.language === undefined)
    return !layout.arranged || canBeTravelled(journey);
  return canBeTravelled(journey) && teachesAll(journey);
}

/** Undefined for a layout whose language has none, or whose keys it does not fit. */
export function journeyOn(layout: Layout): Journey | undefined {
  if (!laid.has(layout)) {
    const syllabus = ALL.find(
      ({ language }) => language === languageOn(layout),
    );
    const journey = syllabus && layJourney(syllabus, layout);
    laid.set(layout, journey && fits(journey) ? journey : undefined);
  }
  return laid.get(layout);
}

/** English is first. */
export function journeyLanguages(): string[] {
  return ALL.map(({ language }) => language);
}

export async function loadTexts({ syllabus }: Journey): Promise<Texts> {
  return syllabus === englishSyllabus
    ? (await import("./english/journey/texts")).texts
    : (await import("./languages/journeyTexts")).loadTextsIn(syllabus.language);
}
