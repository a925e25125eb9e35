import { inputAt, strokeFor, type Layout } from "../layouts/layout";
import { BACKSPACE } from "../typing/typing";
import { ITINERARY } from "./itinerary";
import type { LandId } from "./lands";
import type { LetterLand, Syllabus } from "./language";

/** The keys that are met together, in the order of a land's steps. */
export type KeySets = readonly (readonly string[])[];

const HOME_PAIRS = [
  "KeyF KeyJ",
  "KeyD KeyK",
  "KeyS KeyL",
  "KeyA Semicolon",
  "KeyG KeyH",
];
const DIGIT_PAIRS = ["47", "56", "38", "29", "10"];

export function homeRowOf(layout: Layout): string[][] {
  return HOME_PAIRS.map((pair) =>
    pair.split(" ").flatMap((code) => inputAt(layout, code) ?? []),
  );
}

/** A sign that the layout cannot type gives way to the dollar. */
export function currencyOn(layout: Layout, { countries }: Syllabus): string {
  const sign = countries[countryOf(layout)]?.currency;
  return sign !== undefined && strokeFor(layout, sign) ? sign : "$";
}

export function leftOutOn(layout: Layout, syllabus: Syllabus): string {
  const own = syllabus.countries[countryOf(layout)]?.leftOut;
  return own ?? syllabus.leftOut ?? "";
}

export function countryOf({ id }: Layout): string {
  return id.replace(/\(.*/, "");
}

function inSets(keys: readonly string[], sets: number): string[][] {
  const edge = (set: number): number => Math.ceil((set * keys.length) / sets);
  return Array.from({ length: sets }, (_, set) =>
    keys.slice(edge(set), edge(set + 1)),
  );
}

/** What the land must teach, and then the next in order, up to its count. */
function lettersFor(
  { sure, count }: LetterLand,
  unmet: readonly string[],
): string[] {
  const needed = unmet.filter((key) => sure.includes(key));
  const spare = unmet
    .filter((key) => !needed.includes(key))
    .slice(0, Math.max(0, count - needed.length));
  return unmet.filter((key) => needed.includes(key) || spare.includes(key));
}

/** `taught` is all that earlier lands have taught. */
export function keySetsFor(
  land: LandId,
  taught: ReadonlySet<string>,
  layout: Layout,
  syllabus: Syllabus,
): KeySets {
  const spelled = (sets: readonly string[]): string[][] =>
    sets.map((set) => Array.from(set));
  const capitalsOn = (hand: string): string[] =>
    Array.from(taught, (key) => key.toUpperCase()).filter(
      (key) =>
        /\p{Lu}/u.test(key) && strokeFor(layout, key)?.key.finger.hand === hand,
    );
  switch (land) {
    case "meadow":
      return homeRowOf(layout);
    case "wood":
    case "river":
    case "bay":
    case "caves": {
      const leftOut = leftOutOn(layout, syllabus);
      const unmet = Array.from(syllabus.order).filter(
        (key) => !taught.has(key) && !leftOut.includes(key),
      );
      const sets = ITINERARY[land].errands.filter(
        ({ kind }) => kind === "meet",
      );
      const due = lettersFor(syllabus.letters[land], unmet);
      // A home row of rare letters leaves too few for the last steps, which meet the rarest again.
      const again = Array.from(syllabus.order)
        .filter((key) => taught.has(key))
        .toReversed();
      return inSets(
        [...due, ...again].slice(0, Math.max(due.length, sets.length)),
        sets.length,
      );
    }
    case "castle":
      return [[syllabus.stop], capitalsOn("left"), capitalsOn("right")];
    case "marsh":
      return spelled(syllabus.marks);
    case "port":
      return [["\n"]];
    case "dunes":
      return spelled(DIGIT_PAIRS);
    case "glacier":
      return [[BACKSPACE]];
    case "city":
      return spelled(
        syllabus.symbols.map((set) =>
          set.replace("$", () => currencyOn(layout, syllabus)),
        ),
      );
    default:
      return [];
  }
}
