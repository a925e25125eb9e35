import * as v from "valibot";
import { moment, owned } from "../../../core/history/fields";
import type { Format } from "../../../core/history/read";
import {
  editedFormat,
  type EditedRecord,
  type Shape,
} from "../../../core/records/edited";
import { itemsIn, listFields, PLACE } from "../../../core/records/lists";
import {
  assignmentFormat,
  blankAssignment,
  formFormat,
  targetsFormat,
  type Assignment,
} from "./assignment";
import { stepFormat, type Step } from "./steps";

const PLAIN = [
  "title",
  "note",
  "rule",
  "blur",
  "keyboard",
  "games",
  "due",
  "form",
] as const;

export const ASSIGNMENT: Shape<Assignment> = {
  formats: {
    ...v.pick(assignmentFormat, PLAIN).entries,
    ...targetsFormat.entries,
    form: formFormat,
    step: stepFormat,
    [PLACE]: v.number(),
  },
  fieldsOf: (assignment, before, writer) =>
    new Map([
      ...PLAIN.map((name) => [name, assignment[name]] as const),
      ["wpm", assignment.targets.wpm],
      ["accuracy", assignment.targets.accuracy],
      ["kph", assignment.targets.kph],
      ...listFields(assignment.steps, "step", before, writer),
    ]),
  thingOf(id, fields) {
    const present = (names: readonly string[]): object =>
      Object.fromEntries(
        names.flatMap((name) =>
          fields.has(name) ? [[name, fields.get(name)]] : [],
        ),
      );
    return {
      ...blankAssignment(id),
      ...present(PLAIN),
      targets: present(["wpm", "accuracy", "kph"]),
      steps: itemsIn(fields, "step") as Step[],
    };
  },
};

export const keptAssignmentFormat: Format<EditedRecord> = editedFormat(
  ASSIGNMENT,
  v.object({ ...owned, editedAt: moment, assignment: assignmentFormat }),
  ({ assignment }) => assignment,
);
