import { goTo } from "../../browser/address";
import { freshId } from "../../browser/chance";
import { keepAssignment } from "../../browser/storage/teaching";
import type { Assignment } from "../../engine/assignments/assignment";

/** Short, since it goes in every link. */
const ID_LENGTH = 10;

/** Those of this visit, so that the builder works even where nothing can be stored. */
export const edited: Map<string, Assignment> = new Map();

export function freshAssignmentId(): string {
  return freshId().slice(-ID_LENGTH);
}

export function builderHref(id: string): string {
  return `#/teach?id=${encodeURIComponent(id)}`;
}

export function keepEdited(assignment: Assignment): Promise<void> {
  edited.set(assignment.id, assignment);
  return keepAssignment(assignment);
}

export function openInBuilder(assignment: Assignment): void {
  void keepEdited(assignment).then(() => goTo(builderHref(assignment.id)));
}
