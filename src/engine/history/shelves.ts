import { coachFormat, storable, type Coach } from "../coach/coach";
import { mergeCoaches } from "../coach/merge";
import {
  classFormat,
  keptAssignmentFormat,
  keptResultFormat,
  mergeClasses,
  mergeResults,
} from "../gradebook/records";
import { mergeStandings, standingFormat } from "../games/formats";
import { keptSongFormat } from "../lyrics/formats";
import { completionFormat, textBodyFormat, textFormat } from "./formats";
import { pastJournalFormat, pastRoundFormat } from "./past";
import { read, type Format } from "./read";
import { isLaterCopy, underProfile } from "./records";
import type { ShelfName } from "./shelfNames";

/** One kind of a profile's records. All that is on a shelf is backed up, and merged on import. */
interface Rules<Value> {
  readonly format: Format<Value>;
  /** What tells a record from the others of its profile. */
  readonly keyOf: (value: Value) => readonly string[];
  /** What to keep of two copies. Merging the same copy again must change nothing. */
  readonly merge: (own: Value, arriving: Value) => Value;
  readonly toStored?: (value: Value, profile: string) => unknown;
}

/** A record that has been read, ready to go to any profile. */
export interface Arrival {
  readonly key: readonly string[];
  /** What to store, given what is stored under its key, if anything. */
  readonly over: (stored: unknown, profile: string) => unknown;
}

type Shelf = (record: unknown) => Arrival | undefined;

function shelf<Value extends object>(rules: Rules<Value>): Shelf {
  const { format, keyOf, merge } = rules;
  const toStored =
    rules.toStored ?? ((value, profile): unknown => ({ ...value, profile }));
  return (record) => {
    const arriving = read(format, record);
    return (
      arriving && {
        key: keyOf(arriving),
        over: (stored, profile): unknown => {
          const own = stored === undefined ? undefined : read(format, stored);
          const merged = own === undefined ? arriving : merge(own, arriving);
          return merged === own ? stored : toStored(merged, profile);
        },
      }
    );
  };
}

const byId = ({ id }: { readonly id: string }): string[] => [id];
const keepOwn = <Value>(own: Value): Value => own;

function greater<Value>(measure: (value: Value) => number) {
  return (own: Value, arriving: Value): Value =>
    measure(arriving) > measure(own) ? arriving : own;
}

export const SHELVES: Readonly<Record<ShelfName, Shelf>> = {
  rounds: shelf({
    format: pastRoundFormat,
    keyOf: byId,
    merge: (own, arriving) => (isLaterCopy(arriving, own) ? arriving : own),
    toStored: (round, profile) =>
      round.activity === "typing"
        ? underProfile(round, profile)
        : { ...round, profile },
  }),
  // A journal is replaced only along with its round.
  journals: shelf({ format: pastJournalFormat, keyOf: byId, merge: keepOwn }),
  completions: shelf({
    format: completionFormat,
    keyOf: ({ course, lesson }) => [course, lesson],
    merge: greater(({ stars }) => stars),
  }),
  texts: shelf({
    format: textFormat,
    keyOf: byId,
    merge: greater(({ place }) => place),
  }),
  textBodies: shelf({
    format: textBodyFormat,
    keyOf: byId,
    merge: keepOwn,
    toStored: (body) => body,
  }),
  coaches: shelf<Coach>({
    format: coachFormat,
    keyOf: ({ layout }) => [layout],
    merge: mergeCoaches,
    toStored: (coach, profile) => storable({ ...coach, profile }),
  }),
  assignments: shelf({
    format: keptAssignmentFormat,
    keyOf: byId,
    merge: greater(({ editedAt }) => editedAt),
  }),
  classes: shelf({ format: classFormat, keyOf: byId, merge: mergeClasses }),
  results: shelf({
    format: keptResultFormat,
    keyOf: byId,
    merge: mergeResults,
  }),
  songs: shelf({
    format: keptSongFormat,
    keyOf: byId,
    merge: greater(({ editedAt }) => editedAt),
  }),
  games: shelf({ format: standingFormat, keyOf: byId, merge: mergeStandings }),
};
