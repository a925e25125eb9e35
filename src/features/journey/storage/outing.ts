import { loadTexts } from "../../../core/content/journeys";
import type { RoundSummary } from "../../../core/history/formats";
import { isOwners } from "../../../core/history/guests";
import type { PastRound } from "../../../core/history/past";
import type { LastPlace } from "../../../core/history/lastPlace";
import type { AgeBand } from "../../../core/journey/ages";
import type { Journey } from "../../../core/journey/journey";
import type { Texts } from "../../../core/journey/language";
import {
  goesAmong,
  standingFrom,
  type Traveller,
} from "../../../core/journey/verdict";
import { practiceByDay } from "../../../core/progress/streaks";
import { totalsOf } from "../../../core/progress/totals";
import type { Rule } from "../../../core/typing/typing";
import { today } from "../../../platform/clock";
import {
  loadLatestRounds,
  loadRecentJournals,
  loadRoundsFor,
} from "../../../platform/storage/history";
import { loadStanding, ownAge } from "../../../play/journey/ownJourney";

/** Some minutes of the journey that a teacher has set. */
export interface Sitting {
  readonly age: AgeBand;
  /** Where a pupil who has not begun starts, from 1. */
  readonly from: number;
  readonly minutes: number;
  readonly assignment: NonNullable<RoundSummary["assignment"]>;
  /** A guest goes by their own work, and adds no stars to the profile's. */
  readonly isGuests: boolean;
  readonly terms: {
    readonly rule: Rule;
    readonly blur: "pause" | "continue";
    readonly keyboard: "shown" | "hidden" | undefined;
    readonly wayBack: LastPlace | undefined;
  };
}

/** All that steps are made from and judged by. It is read once, and then kept up as they are played. */
export interface Outing {
  readonly traveller: Traveller;
  readonly texts: Texts;
  /** The texts typed lately, the latest first. */
  readonly seen: readonly string[];
  /** In milliseconds: today's practice or, in a sitting, its typing. */
  readonly spent: number;
  /** Set if the start was only worked out. The first result stores it, so that it stays put. */
  readonly isNewStart?: boolean;
}

/** Several weeks of a child's rounds, which is as far back as tries, speed and today can reach. */
const ROUNDS_READ = 200;
/** More than a land's. */
const TEXTS_READ = 40;

async function loadOwnRounds(): Promise<PastRound[]> {
  return (await loadLatestRounds(ROUNDS_READ)).filter(isOwners);
}

function practisedToday(rounds: readonly PastRound[]): number {
  return practiceByDay(rounds).get(today()) ?? 0;
}

export type Lately = Pick<Outing, "spent"> & Pick<Traveller, "goes">;

export async function loadLately(journey: Journey): Promise<Lately> {
  const rounds = await loadOwnRounds();
  return { spent: practisedToday(rounds), goes: goesAmong(journey, rounds) };
}

export async function loadOuting(
  journey: Journey,
  sitting?: Sitting,
): Promise<Outing> {
  const [texts, { isStartChosen, ...standing }, rounds, journals, filed] =
    await Promise.all([
      loadTexts(journey),
      loadStanding(journey),
      loadOwnRounds(),
      loadRecentJournals(TEXTS_READ),
      sitting ? loadRoundsFor(sitting.assignment.key) : [],
    ]);
  const seen = journals.map(({ content }) => content.text).reverse();
  const goes = goesAmong(journey, rounds);
  const own = { texts, seen, isNewStart: !isStartChosen };
  if (sitting === undefined)
    return {
      ...own,
      traveller: { journey, standing, age: ownAge(), goes },
      spent: practisedToday(rounds),
    };

  const {
    age,
    from,
    isGuests,
    assignment: { task },
  } = sitting;
  const spent = totalsOf(
    filed.filter(({ assignment }) => assignment?.task === task),
  ).practice;
  if (isGuests) {
    const theirs = goesAmong(journey, filed.toReversed());
    const traveller = {
      journey,
      age,
      goes: theirs,
      standing: standingFrom(journey, age, theirs, from - 1),
    };
    return { traveller, texts, seen, spent };
  }
  const hasBegun = isStartChosen || standing.stars.size > 0;
  const start = hasBegun
    ? standing.start
    : { ...standing.start, index: Math.max(standing.start.index, from - 1) };
  return {
    ...own,
    traveller: { journey, age, goes, standing: { ...standing, start } },
    spent,
  };
}
