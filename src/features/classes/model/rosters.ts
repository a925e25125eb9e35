import { isSame } from "../../../core/records/order";
import type {
  RosterPupil,
  SchoolClass,
} from "../../gradebook/model/schoolClass";
import type { ClassPage } from "./answers";
import { LONGEST_SCHOOL_NAME, type Asked } from "./requests";

type Sent = Asked<"saveRoster">["pupils"][number];

const plain = (text: string, longest: number): string =>
  text.replace(/\p{Cc}/gu, " ").slice(0, longest);

/** A result's name is whatever a pupil typed, which may be more than the server takes. */
export function asSent({
  id,
  name,
  aliases,
  email,
  targets,
}: RosterPupil): Sent {
  return {
    id,
    name: plain(name, LONGEST_SCHOOL_NAME).trim() || "?",
    aliases: aliases.slice(-100).map((alias) => plain(alias, 200)),
    email: email && plain(email, 320),
    targets,
  };
}

export function rosterOf({ id, name, pupils }: ClassPage): SchoolClass {
  return {
    id,
    name,
    pupils: pupils.filter(({ isArchived }) => !isArchived).map(asSent),
  };
}

/** Only what the teacher changed, so that a colleague's changes meanwhile stand. */
export function rosterChange(
  before: SchoolClass,
  after: SchoolClass,
): Asked<"saveRoster"> {
  const known = new Map(
    before.pupils.map((pupil) => [pupil.id, asSent(pupil)]),
  );
  const staying = new Set(after.pupils.map(({ id }) => id));
  return {
    class: before.id,
    name: after.name === before.name ? undefined : after.name,
    pupils: after.pupils
      .map(asSent)
      .filter((pupil) => !isSame(pupil, known.get(pupil.id))),
    leavers: [...known.keys()].filter((id) => !staying.has(id)),
  };
}
