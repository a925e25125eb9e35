import { unusedName } from "../../../core/history/profile";
import { DEFAULT_PROFILE } from "../../../core/history/version";
import { SHELF_NAMES } from "../../../core/records/shelfNames";
import {
  STAND_IN_NAME,
  type Destination,
  type Resident,
} from "../../../core/records/owners";
import type { Belongings, Parcel } from "../model/parcel";
import { freshId } from "../../../platform/chance";
import { attempt, committed } from "../../../platform/storage/database";
import { NAMELESS } from "../../../platform/storage/profiles";
import type { Transaction } from "../../../platform/storage/schema";
import { deliver, type Delivery } from "./deliver";
import { placeParcel, type Household } from "./household";
import { ImportLog } from "./importLog";
import { settleIn, writeName } from "./settleIn";

/** What the learner has decided about a file. */
export interface Decisions {
  /** To take a damaged backup without its damaged records. */
  readonly skipsDamage?: boolean;
  /** By each person's place in the file. */
  readonly destinations?: Readonly<Record<number, Destination>>;
  /** To bring back what was deleted here. */
  readonly restores?: boolean;
  /** It follows an import of the same file that changed something. */
  readonly carriesOn?: boolean;
}

export interface Question {
  readonly person: number;
  readonly name: string;
  readonly rounds: number;
  /** The profile that may be theirs. */
  readonly likely?: string;
}

export type Merged =
  | { readonly stage: "asking"; readonly questions: readonly Question[] }
  | {
      readonly stage: "done";
      readonly deliveries: readonly Delivery[];
      /** The names of those whose profiles here need a PIN. */
      readonly guarded: readonly string[];
      /** Where each person went, for going through the file again. */
      readonly destinations: Readonly<Record<number, Destination>>;
      readonly hasChanged: boolean;
    };

export interface MergeRequest {
  readonly file: { readonly name: string };
  readonly household: Household;
  readonly decisions: Decisions;
}

function newcomer(
  { ids = [], name }: Belongings,
  residents: readonly Resident[],
): Resident {
  const isFree = (id: string): boolean =>
    /^\w+$/.test(id) &&
    id !== DEFAULT_PROFILE &&
    !residents.some((one) => one.id === id || one.ids.includes(id));
  const id = ids.find(isFree) ?? freshId();
  const taken = residents.map((one) => one.name || STAND_IN_NAME);
  return {
    id,
    name: unusedName(name || NAMELESS, taken),
    ids: [id],
    isEmpty: true,
    isGuarded: false,
  };
}

async function merge(
  transaction: Transaction,
  parcel: Parcel,
  { file, household, decisions }: MergeRequest,
  onMerged: (records: number) => void,
): Promise<Merged> {
  const { residents, placings } = await placeParcel(
    transaction,
    parcel,
    household,
  );
  const placed = parcel.people.map((person, index) => ({
    person,
    likely: placings[index]?.likely,
    destination:
      decisions.destinations?.[index] ?? placings[index]?.destination,
  }));
  const questions = placed.flatMap(({ person, likely, destination }, index) =>
    destination
      ? []
      : {
          person: index,
          name: person.name,
          rounds: person.shelves.rounds?.length ?? 0,
          likely: likely?.id,
        },
  );
  if (questions.length > 0) return { stage: "asking", questions };

  const at = Date.now();
  const log = new ImportLog(
    transaction,
    { by: household.current, file: file.name, at },
    decisions.carriesOn ?? false,
  );
  const restorer = decisions.restores ? { writer: freshId(), at } : undefined;
  const [deliveries, guarded]: [Delivery[], string[]] = [[], []];
  const destinations: Record<number, Destination> = {};
  const names = new Map<string, string>();
  for (const [
    index,
    { person, likely, destination = "nowhere" },
  ] of placed.entries()) {
    if (destination === "new") residents.push(newcomer(person, residents));
    const owner =
      destination === "new"
        ? residents.at(-1)
        : residents.find(
            ({ id }) => destination !== "nowhere" && id === destination.profile,
          );
    destinations[index] = owner ? { profile: owner.id } : "nowhere";
    if (owner === undefined || owner.isGuarded) {
      if ((owner ?? likely)?.isGuarded)
        guarded.push((owner ?? likely)?.name ?? "");
      continue;
    }
    names.set(owner.id, owner.name || person.name);
    const ids = (person.ids ?? []).filter(
      (id) => !residents.some((one) => one.ids.includes(id)),
    );
    await settleIn(log, owner, person, ids);
    deliveries.push({
      owner: { id: owner.id, name: owner.name || person.name },
      wasEmpty: owner.isEmpty,

      ...(await deliver(log, owner.id, person, { restorer, onMerged })),
    });
  }
  // Someone who is alone needs no name.
  for (const { id, name } of residents.length > household.profiles.length
    ? residents
    : [])
    await writeName(
      log,
      id,
      name || (placed.length > 1 && names.get(id)) || STAND_IN_NAME,
    );
  return {
    stage: "done",
    deliveries,
    guarded,
    destinations,
    hasChanged: !log.isEmpty,
  };
}

/** One transaction, so all of the parcel is stored or none of it. If none, it throws. */
export function mergeParcel(
  parcel: Parcel,
  request: MergeRequest,
  onProgress: (share: number) => void,
): Promise<Merged> {
  const total = parcel.people
    .flatMap(({ shelves }) => Object.values(shelves))
    .reduce((sum, { length }) => sum + length, 0);
  return attempt((database) => {
    let merged = 0;
    const transaction: Transaction = database.transaction(
      [...SHELF_NAMES, "undo", "unsent"],
      "readwrite",
    );
    return committed(
      transaction,
      merge(transaction, parcel, request, (records) =>
        onProgress(Math.min(1, (merged += records) / total)),
      ),
    );
  });
}
