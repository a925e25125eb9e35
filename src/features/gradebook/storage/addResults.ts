import { classFinder } from "../model/classes";
import {
  filed,
  keptResultOf,
  mergeResults,
  NO_CLASS,
  type KeptResult,
  type Received,
} from "../model/keptResult";
import { CLASS, type SchoolClass } from "../model/schoolClass";
import { restoredOver } from "../../../core/records/deletion";
import { withThing } from "../../../core/records/edited";
import type { Gradebook } from "../model/gradebook";
import { freshAuthor } from "../../../platform/storage/editing";
import { keepCopies } from "../../../platform/storage/outbox";
import { profileId } from "../../../platform/storage/profiles";

export interface Added {
  readonly added: number;
  /** The ids of all that are now in the gradebook. */
  readonly found: ReadonlySet<string>;
  /** Those that the teacher had deleted, and that stay so. */
  readonly heldBack: readonly Received[];
}

interface Manner {
  /** Left out, each goes to the class of its pupil, or else to the chosen one. */
  readonly into?: SchoolClass;
  readonly restores?: boolean;
}

/** A result that is already in a class stays there, and only gains what this copy has more. */
export function addResults(
  book: Gradebook,
  received: readonly Received[],
  { into, restores }: Manner = {},
): Added {
  const classOf = classFinder(book.group, book.classes);
  const stored = new Map(book.results.map((result) => [result.id, result]));
  const deletions = new Map(
    book.deletions.map((deletion) => [deletion.id, deletion]),
  );
  const fresh = received.map((one) => ({
    one,
    result: keptResultOf(
      one,
      { class: (into ?? classOf(one)).id },
      profileId(),
    ),
  }));
  // A form's whole sheet holds what was deleted last week too. With nothing else, those are what is wanted.
  const isRestoring =
    restores ?? fresh.every(({ result }) => deletions.has(result.id));

  const results = new Map<string, KeptResult>();
  const heldBack = new Map<string, Received>();
  for (const { one, result } of fresh) {
    const [own, deletion] = [
      results.get(result.id) ?? stored.get(result.id),
      deletions.get(result.id),
    ];
    if (own) {
      const merged = {
        ...mergeResults(own, result),
        filing: own.filing,
        edits: own.edits,
      };
      results.set(
        own.id,
        own.filing.class === NO_CLASS ? filed(merged, result.filing) : merged,
      );
    } else if (deletion && !isRestoring) heldBack.set(result.id, one);
    else
      results.set(
        result.id,
        filed(
          deletion ? restoredOver(deletion, result) : result,
          result.filing,
        ),
      );
  }

  const isUnstored = book.record.versions.length === 0;
  if (results.size > 0)
    keepCopies({
      results: [...results.values()],
      ...(isUnstored && {
        classes: [withThing(CLASS, book.record, book.group, freshAuthor())],
      }),
    });
  const isNew = (id: string): boolean =>
    (stored.get(id)?.filing.class ?? NO_CLASS) === NO_CLASS;
  return {
    added: [...results.keys()].filter(isNew).length,
    found: new Set(results.keys()),
    heldBack: [...heldBack.values()],
  };
}
