import * as v from "valibot";
import { anySaveFormat, type AnySave } from "../history/past";
import { lastPlaceFormat } from "../history/lastPlace";
import { isNewer, read } from "../history/read";
import { settingsFormat } from "../history/settings";
import { SHELF_NAMES, type ShelfName } from "../history/shelfNames";
import { SHELVES, type Arrival } from "../history/shelves";
import { DEFAULT_PROFILE } from "../history/version";
import { Refusal } from "../refusal";
import type { Belongings, Parcel } from "./parcel";

export const BACKUP = "keystride-backup";
/** What the notice offers when storage is refused. */
const UNSAVED_ROUNDS = "keystride-rounds";

const personFormat = v.object({
  id: v.string(),
  name: v.string(),
  settings: v.optional(v.unknown()),
  lastPlace: v.optional(v.unknown()),
  shelves: v.record(v.string(), v.array(v.unknown())),
});

const fileFormat = v.variant("format", [
  v.object({ format: v.literal(BACKUP), profiles: v.array(personFormat) }),
  v.object({
    format: v.literal(UNSAVED_ROUNDS),
    saves: v.array(anySaveFormat),
  }),
]);

type Person = v.InferOutput<typeof personFormat>;

const FROM_A_LATER_RELEASE = new Refusal(
  "This backup is from a newer Keystride. Reload the page to update, and try again.",
);

export function opensAsBackup(opening: string): boolean {
  return /"format"\s*:\s*"keystride-(backup|rounds)"/.test(opening);
}

/** Rounds that are not yet in the database, as its shelves would hold them. */
export function shelved(
  saves: readonly AnySave[],
): Partial<Record<ShelfName, unknown[]>> {
  return {
    rounds: saves.map(({ summary }) => summary),
    journals: saves.map(({ journal }) => journal),
    completions: saves.flatMap(({ completion }) => completion ?? []),
  };
}

function belongingsOf(person: Person, unread: string[]): Belongings {
  const arrivals = (shelf: ShelfName): Arrival[] =>
    (person.shelves[shelf] ?? []).flatMap((record, index) => {
      const arrival = SHELVES[shelf](record);
      const whose = person.name && ` of ${person.name}`;
      if (!arrival)
        unread.push(`Record ${index + 1} in the ${shelf}${whose} is damaged.`);
      return arrival ?? [];
    });
  return {
    id: person.id,
    name: person.name,
    settings: read(settingsFormat, person.settings),
    lastPlace: read(lastPlaceFormat, person.lastPlace),
    shelves: Object.fromEntries(
      SHELF_NAMES.map((name) => [name, arrivals(name)]),
    ),
  };
}

function holdsWhatIsNewer({ shelves }: Person): boolean {
  return Object.entries(shelves).some(([name, records]) =>
    name in SHELVES ? records.some(isNewer) : records.length > 0,
  );
}

/** Undefined if it is no backup at all. */
export function readBackup(json: unknown): Parcel | Refusal | undefined {
  if (!v.is(v.object({ format: v.picklist([BACKUP, UNSAVED_ROUNDS]) }), json))
    return undefined;
  if (isNewer(json)) return FROM_A_LATER_RELEASE;
  const file = read(fileFormat, json);
  if (file === undefined)
    return new Refusal(
      "This backup is damaged: part of it is missing or has been changed.",
    );
  const people: Person[] =
    file.format === BACKUP
      ? file.profiles
      : [{ id: DEFAULT_PROFILE, name: "", shelves: shelved(file.saves) }];
  if (people.some(holdsWhatIsNewer)) return FROM_A_LATER_RELEASE;
  const unread: string[] = [];
  return {
    from: "backup",
    people: people.map((person) => belongingsOf(person, unread)),
    unread,
  };
}
