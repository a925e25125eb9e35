import { journeyOn } from "../../core/content/journeys";
import { us } from "../../core/content/layouts/us";
import type { AgeBand } from "../../core/journey/ages";
import { journeyCode, progressOn } from "../../core/journey/code";
import type { Journey } from "../../core/journey/journey";
import {
  keysMet,
  nameOfStart,
  startAfter,
  startNamedBy,
  startsCourse,
  type Standing,
  type Start,
} from "../../core/journey/standing";
import { keepStars, loadStars } from "../../platform/storage/history";
import { settings } from "../../platform/storage/settings";
import { ownKeyboard, type OwnKeyboard } from "../typing/ownKeyboard";
import { loadOwnStars, ownCourse } from "../typing/plans/ownCourse";

export interface Whereabouts {
  readonly journey: Journey;
  readonly standing: Standing;
}

/** Undefined where the layout's language has none, and for someone who types with one hand. */
export function ownJourney(
  keyboard: OwnKeyboard | undefined = ownKeyboard.get(),
): Journey | undefined {
  return keyboard?.oneHandCourse
    ? undefined
    : journeyOn(keyboard?.layout ?? us);
}

/** Until they say, the gentlest. */
export function ownAge(): AgeBand {
  const { age } = settings.get();
  return age === "unsaid" ? "7-10" : age;
}

async function loadStarts(journey: Journey): Promise<string[]> {
  return [...(await loadStars(startsCourse(journey))).keys()];
}

interface StoredStanding extends Standing {
  /** Otherwise it was only worked out. */
  readonly isStartChosen: boolean;
}

/** Someone who has not chosen where to begin goes by their stars in the short course. */
export async function loadStanding(journey: Journey): Promise<StoredStanding> {
  const [stars, starts, shortStars] = await Promise.all([
    loadStars(journey.id),
    loadStarts(journey),
    loadOwnStars(),
  ]);
  const start =
    startNamedBy(starts) ?? startAfter(ownCourse(), shortStars, journey);
  return { stars, start, isStartChosen: starts.length > 0 };
}

export async function loadWhereabouts(journey: Journey): Promise<Whereabouts> {
  return { journey, standing: await loadStanding(journey) };
}

export function codeAt({ journey, standing }: Whereabouts): string {
  return journeyCode(progressOn(journey, standing));
}

/** `earlier` are the names of the starts that it replaces. */
export function keepStart(
  journey: Journey,
  start: Start,
  earlier: readonly string[] = [],
): void {
  keepStars(startsCourse(journey), [[nameOfStart(start, earlier), 0]]);
}

export async function chooseStart(
  journey: Journey,
  start: Start,
): Promise<void> {
  keepStart(journey, start, await loadStarts(journey));
}

/** The journey, if it is this learner's course: a child's is, and so is that of anyone who has done more of it than of the short one. */
export async function loadFollowed(): Promise<Whereabouts | undefined> {
  const journey = ownJourney();
  if (journey === undefined) return undefined;
  const [standing, shortStars] = await Promise.all([
    loadStanding(journey),
    loadOwnStars(),
  ]);
  const isChild = ["7-10", "11-13"].includes(settings.get().age);
  return isChild || standing.stars.size > shortStars.size
    ? { journey, standing }
    : undefined;
}

/** What the journey has taught this learner, if they have begun it. */
export async function loadKeysMet(): Promise<string[]> {
  const journey = ownJourney();
  if (journey === undefined) return [];
  const standing = await loadStanding(journey);
  return standing.isStartChosen || standing.stars.size > 0
    ? [...keysMet(journey, standing)]
    : [];
}
