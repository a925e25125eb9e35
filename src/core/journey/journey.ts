import { strokeFor, type Layout } from "../layouts/layout";
import { BACKSPACE } from "../typing/typing";
import { ITINERARY, type Errand } from "./itinerary";
import { homeRowOf, keySetsFor, leftOutOn } from "./keySets";
import { checkOf, LAND_IDS, type LandId } from "./lands";
import type { Syllabus } from "./language";

export interface Step extends Errand {
  /** Stored with stars, and used in links. */
  readonly id: string;
  /** Its place in the journey, from 0. */
  readonly index: number;
  readonly land: LandId;
  /** The keys that are met here, which may be Enter or Backspace. */
  readonly teaches: readonly string[];
  /** The characters that its text dwells on, or the pairs and endings. */
  readonly focus: readonly string[];
  /** Every character taught so far, its own included. */
  readonly taught: ReadonlySet<string>;
  /** On a step of the story: which of its land's pages, from 0. */
  readonly page?: number;
}

export interface Journey {
  /** XKB's layouts with one home row learn their keys in one order, and so share their stars. Any other has its own. */
  readonly id: string;
  readonly layout: Layout;
  readonly syllabus: Syllabus;
  readonly steps: readonly Step[];
}

function idOf(
  land: LandId,
  { kind }: Errand,
  at: number,
  page: number,
): string {
  if (kind === "check") return checkOf(land);
  return kind === "story" ? `${land}-story-${page + 1}` : `${land}-${at + 1}`;
}

/** Once Shift is known, a letter brings its capital. */
function withCapitals(
  keys: readonly string[],
  taught: ReadonlySet<string>,
  canTeach: (key: string) => boolean,
): string[] {
  const knowsShift = [...taught].some((key) => /\p{Lu}/u.test(key));
  const capitals = knowsShift ? keys.map((key) => key.toUpperCase()) : [];
  return [...keys, ...capitals.filter(canTeach)];
}

export function layJourney(syllabus: Syllabus, layout: Layout): Journey {
  const steps: Step[] = [];
  const taughtIn = new Map<LandId, readonly string[]>();
  let taught: ReadonlySet<string> = new Set(" ");
  const leftOut = new Set(leftOutOn(layout, syllabus));
  const canTeach = (key: string): boolean =>
    !leftOut.has(key) && strokeFor(layout, key) !== undefined;

  for (const land of LAND_IDS) {
    const sets = [...keySetsFor(land, taught, layout, syllabus)];
    const patterns = [...syllabus.patterns];
    let newest: readonly string[] = [];
    let page = 0;
    for (const [at, errand] of ITINERARY[land].errands.entries()) {
      const teaches = (
        errand.kind === "meet" ? (sets.shift() ?? []) : []
      ).filter(canTeach);
      if (teaches.length > 0) {
        newest = teaches.filter((key) => key !== BACKSPACE);
        taught = new Set([
          ...taught,
          ...withCapitals(newest, taught, canTeach),
        ]);
        taughtIn.set(land, [...(taughtIn.get(land) ?? []), ...newest]);
      }
      const { on = land } = errand;
      const keys = on === "newest" ? newest : taughtIn.get(on);
      steps.push({
        ...errand,
        id: idOf(land, errand, at, page),
        index: steps.length,
        land,
        teaches,
        focus: (errand.words === "patterns" ? patterns.shift() : keys) ?? [],
        taught,
        page: errand.kind === "story" ? page++ : undefined,
      });
    }
  }
  const keys = layout.arranged ? layout.id : homeRowOf(layout).flat().join("");
  return {
    id: `journey.${syllabus.language}.${keys}`,
    layout,
    syllabus,
    steps,
  };
}

export function stepsOf({ steps }: Journey, land: LandId): Step[] {
  return steps.filter((step) => step.land === land);
}

export function stepNamed({ steps }: Journey, id: string): Step | undefined {
  return steps.find((step) => step.id === id);
}
