import { teaching } from "../../../i18n/teaching";
import type { Assignment } from "../../assignments/model/assignment";
import { newAssignment } from "../../assignments/storage/usualForm";
import { freshAssignmentId } from "../address";
import { TERM, type Week } from "../content/term";
import { supplies } from "./supplies";

export function readyWeeks(): Week[] {
  return TERM.map((week) => ({
    ...week,
    title: teaching(week.title),
    note: teaching(week.note),
  }));
}

export function assignmentFor({ steps, ...week }: Week): Assignment {
  return {
    ...newAssignment(freshAssignmentId()),
    ...week,
    steps: steps(supplies()),
  };
}
