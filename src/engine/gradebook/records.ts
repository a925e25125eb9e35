import * as v from "valibot";
import { assignmentFormat, targetsFormat } from "../assignments/assignment";
import { moment, owned } from "../history/fields";
import { markFormat, type Mark } from "./mark";
import { nameKey } from "./names";

/* What a teacher stores. */

export const keptAssignmentFormat = v.object({
  ...owned,
  editedAt: moment,
  assignment: assignmentFormat,
});

const pupilFormat = v.object({
  name: v.string(),
  /** The keys of other names that the teacher has said are this pupil's. */
  aliases: v.array(v.string()),
  /** They stand in for every assignment's. */
  targets: v.optional(targetsFormat),
});

export const classFormat = v.object({
  ...owned,
  name: v.string(),
  editedAt: moment,
  pupils: v.array(pupilFormat),
});

export const keptResultFormat = v.object({
  ...owned,
  class: v.string(),
  /** As it came, for the replay. */
  seal: v.string(),
  mark: markFormat,
});

export type KeptAssignment = v.InferOutput<typeof keptAssignmentFormat>;
export type SchoolClass = v.InferOutput<typeof classFormat>;
export type RosterPupil = v.InferOutput<typeof pupilFormat>;
export type KeptResult = v.InferOutput<typeof keptResultFormat>;

/** The same for a result's full and short forms, and however often it is handed in. */
export function resultIdOf({ brief, name, tally, games }: Mark): string {
  return [
    brief.id,
    nameKey(name),
    tally.attempts,
    tally.errors,
    tally.active,
    ...(games ? [games.attempts, games.score, games.active] : []),
  ].join(" ");
}

export function mergeResults(own: KeptResult, other: KeptResult): KeptResult {
  const gain =
    Number(other.mark.hasReplay) - Number(own.mark.hasReplay) ||
    other.mark.tries - own.mark.tries;
  return gain > 0 ? { ...other, class: own.class } : own;
}

/** The later edit wins, and no pupil of the earlier one is lost. */
export function mergeClasses(
  own: SchoolClass,
  other: SchoolClass,
): SchoolClass {
  const [later, earlier] =
    other.editedAt > own.editedAt ? [other, own] : [own, other];
  const known = new Set(
    later.pupils.flatMap(({ name, aliases }) => [nameKey(name), ...aliases]),
  );
  return {
    ...later,
    pupils: [
      ...later.pupils,
      ...earlier.pupils.filter(({ name }) => !known.has(nameKey(name))),
    ],
  };
}
