import { coachFormat, newCoach, storable } from "../../engine/coach/coach";
import { withHeadStart } from "../../engine/coach/merge";
import { summaryFormat } from "../../engine/history/formats";
import type { Profile } from "../../engine/history/profile";
import { read } from "../../engine/history/read";
import { SHELF_NAMES, type ShelfName } from "../../engine/history/shelfNames";
import { ownersOf, type Household } from "../../engine/transfer/owners";
import type { Belongings, Parcel } from "../../engine/transfer/parcel";
import { freshId } from "../chance";
import { allOf, attempt } from "../storage/database";
import { isSame, mergeShelf, type Transaction } from "./mergeShelf";

/** What an import did for one person. */
export interface Delivery extends Pick<Belongings, "settings" | "lastPlace"> {
  readonly owner: Profile;
  readonly wasEmpty: boolean;
  /** How many records of each shelf were added or bettered, and how many of those were added. */
  readonly changed: Readonly<Partial<Record<ShelfName, number>>>;
  readonly added: Delivery["changed"];
  readonly roundsInFile: number;
}

const MOST_WELCOMES = 20;
const BY_THE_WELCOME: readonly ShelfName[] = ["rounds", "journals", "coaches"];

/** A first visit begins with the welcome, so that alone makes it nobody's profile. */
async function holdsNothing(
  transaction: Transaction,
  profile: string,
): Promise<boolean> {
  const rounds = await transaction
    .objectStore("rounds")
    .getAll(allOf(profile), MOST_WELCOMES);
  const isWelcome = (round: unknown): boolean =>
    read(summaryFormat, round)?.source.kind === "welcome";
  if (!rounds.every(isWelcome)) return false;
  for (const name of SHELF_NAMES) {
    if (
      !BY_THE_WELCOME.includes(name) &&
      (await transaction.objectStore(name).getKey(allOf(profile)))
    )
      return false;
  }
  return true;
}

async function giveHeadStart(
  transaction: Transaction,
  profile: string,
  { headStart }: Belongings,
): Promise<number> {
  const coaches = transaction.objectStore("coaches");
  let helped = 0;
  for (const [layout, rounds] of headStart ?? []) {
    const stored = await coaches.get([profile, layout]);
    const coach = read(coachFormat, stored) ?? newCoach(layout, profile);
    const after = storable(withHeadStart(coach, rounds, Date.now()));
    if (isSame(after, storable(coach))) continue;
    await coaches.put(after, [profile, layout]);
    helped++;
  }
  return helped;
}

async function deliver(
  transaction: Transaction,
  { people }: Parcel,
  household: Household,
  onMerged: (records: number) => void,
): Promise<Delivery[]> {
  const roundsOf = new Map<string, Set<string | undefined>>();
  const inUse = new Set<string>();
  for (const { id } of household.profiles) {
    if (!(await holdsNothing(transaction, id))) inUse.add(id);
    const keys = await transaction.objectStore("rounds").getAllKeys(allOf(id));
    roundsOf.set(id, new Set(keys.map(([, round]) => round)));
  }
  const isEmpty = ({ id }: Profile): boolean => !inUse.has(id);
  const owned = ownersOf(people, household, {
    sharesARound: ({ shelves: { rounds = [] } }, { id }) =>
      rounds.some(({ key }) => roundsOf.get(id)?.has(key[0])),
    isEmpty,
    freshId,
  });

  const deliveries: Delivery[] = [];
  for (const [person, owner] of owned) {
    const { shelves, settings, lastPlace } = person;
    const changed: Partial<Record<ShelfName, number>> = {};
    const added: typeof changed = {};
    let newRounds: ReadonlySet<string> | undefined;
    for (const name of SHELF_NAMES) {
      const replacing = name === "journals" ? newRounds : undefined;
      const merged = await mergeShelf(
        transaction,
        [name, owner.id],
        shelves[name] ?? [],
        replacing,
        onMerged,
      );
      if (name === "rounds") newRounds = merged.changed;
      changed[name] = merged.changed.size;
      added[name] = merged.added;
    }
    if (person.headStart && added.rounds)
      added.coaches = changed.coaches = await giveHeadStart(
        transaction,
        owner.id,
        person,
      );
    const roundsInFile = shelves.rounds?.length ?? 0;
    deliveries.push({
      owner,
      wasEmpty: isEmpty(owner),
      changed,
      added,
      roundsInFile,
      settings,
      lastPlace,
    });
  }
  return deliveries;
}

/** One transaction, so all of the parcel is stored or none of it. If none, it throws. */
export function mergeParcel(
  parcel: Parcel,
  household: Household,
  onProgress: (share: number) => void,
): Promise<Delivery[]> {
  const total = parcel.people
    .flatMap(({ shelves }) => Object.values(shelves))
    .reduce((sum, { length }) => sum + length, 0);
  let merged = 0;
  return attempt(async (database) => {
    const transaction = database.transaction(SHELF_NAMES, "readwrite");
    const delivering = deliver(transaction, parcel, household, (records) =>
      onProgress((merged += records) / total),
    ).catch((error: unknown) => {
      // Only a failed request ends a transaction by itself. A thrown error would let it commit.
      if (transaction.error === null) transaction.abort();
      throw error;
    });
    const [deliveries] = await Promise.all([delivering, transaction.done]);
    return deliveries;
  });
}
