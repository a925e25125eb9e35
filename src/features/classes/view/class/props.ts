import type { WatchActor } from "../../machines/watch";
import type { Card, ClassPage, ClassPupil } from "../../model/answers";
import type { Clerk } from "../Desk";
import { byName } from "../order";
import type { RosterForm } from "../RosterDialog";

export type ClassDialog =
  | RosterForm
  | Readonly<
      | { kind: "cards"; cards: readonly Card[] }
      | { kind: "code" | "call" | "newCard" }
    >;

/** What each part of a class's screen is given. */
export interface ClassProps {
  readonly page: ClassPage;
  readonly clerk: Clerk<ClassDialog>;
  readonly watch: WatchActor;
}

export function currentPupils({ pupils }: ClassPage): ClassPupil[] {
  return byName(pupils.filter(({ isArchived }) => !isArchived));
}

export function groupsIn(page: ClassPage): string[] {
  return [...new Set(currentPupils(page).map(({ group }) => group))]
    .filter(Boolean)
    .sort();
}
