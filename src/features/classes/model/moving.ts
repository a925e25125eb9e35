import { termsOf, type Terms } from "../../assignments/model/shares";
import type { Originals } from "../../gradebook/model/columns";
import type { KeptResult } from "../../gradebook/model/keptResult";
import { rowsOf } from "../../gradebook/model/rows";
import type {
  RosterPupil,
  SchoolClass,
} from "../../gradebook/model/schoolClass";
import { hashOf } from "../../../core/hash";

/* A class of the browser's gradebook, as it goes to the server. */

export interface Moving {
  readonly pupils: readonly RosterPupil[];
  /** Those who had been taken off the roster, and still have results. */
  readonly leavers: readonly string[];
  /** Null for one whose pupil the teacher has yet to settle. */
  readonly results: readonly (readonly [KeptResult, pupil: string | null])[];
}

/** A class with no roster has a pupil for each name. With one, a stranger's results stay a question. */
export function movingOf(
  group: SchoolClass,
  all: readonly KeptResult[],
): Moving {
  const own = all
    .filter(({ filing }) => filing.class === group.id)
    .sort((a, b) => a.mark.at - b.mark.at);
  const rows = rowsOf(group, own).map((row) => {
    const hasLeft = !row.pupil && row.results[0]?.filing.pupil !== undefined;
    const isNew = group.pupils.length === 0 && row.perhaps.length === 0;
    const made = {
      id: hashOf(row.key).toString(36),
      name: row.name,
      aliases: [],
    };
    return {
      ...row,
      hasLeft,
      pupil: row.pupil ?? (hasLeft || isNew ? made : undefined),
    };
  });
  return {
    pupils: rows.flatMap(({ pupil }) => pupil ?? []),
    leavers: rows.flatMap(({ pupil, hasLeft }) => (hasLeft && pupil?.id) || []),
    results: rows.flatMap(({ results, pupil }) =>
      results.map((result) => [result, pupil?.id ?? null] as const),
    ),
  };
}

/** Each version of these assignments that pupils may have had, with the one in force last. */
export function sharesFor(
  ids: ReadonlySet<string>,
  { assignments, shares }: Originals,
): Terms[] {
  return [
    ...shares
      .filter(({ brief }) => ids.has(brief.id))
      .map(({ brief, signs }) => ({ brief, signs })),
    ...assignments.filter(({ id }) => ids.has(id)).map(termsOf),
  ];
}
