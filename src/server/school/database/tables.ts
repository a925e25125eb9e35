import type { Kysely } from "kysely";
import type { ShelfName } from "../../../core/records/shelfNames";
import type { Role } from "../../../features/classes/model/people";

/* Only types that SQLite and PostgreSQL read alike: text, and whole numbers. Times are milliseconds since 1970. */

type Json = string;
type Flag = 0 | 1;

export interface Tables {
  /** One row. */
  school: {
    id: string;
    /** The number of migrations that have been run. */
    version: number;
    /** Cards and race seats are made with it. */
    secret: string;
    epoch: string;
    /** Where it was last served, for the links that `keystride invite` prints. */
    address: string;
  };
  classes: {
    id: string;
    name: string;
    code: string;
    settings: Json;
    door_until: number;
    summons: Json | null;
    /** The room of its latest race. */
    room: string | null;
    is_archived: Flag;
    /** A digest of the address from which a teacher last looked at it. */
    taught_from: string;
    /** What its added results take, in characters. */
    size: number;
  };
  people: {
    id: string;
    role: Role;
    name: string;
    /** The name with no case or accents, which the two databases would fold differently. */
    plain_name: string;
    class_id: string | null;
    position: number;
    group_name: string;
    /** A roster's other spellings, email address and targets. */
    details: Json;
    is_archived: Flag;
    card_seed: string | null;
    card_hash: string | null;
    picture: number;
    wrong_pictures: number;
    /** The number of their latest change. */
    seq: number;
    size: number;
    rounds: number;
    place: Json | null;
  };
  teachers: { class_id: string; person_id: string };
  devices: {
    id: string;
    person_id: string;
    /** Null once it is signed out, and may only send. */
    token_hash: string | null;
    sender_hash: string;
    label: string;
    is_own: Flag;
    used_at: number;
  };
  invitations: {
    hash: string;
    role: Role;
    /** Whom it signs in, if not someone new. */
    person_id: string | null;
    /** The one that a server with no administrator prints. */
    is_first: Flag;
    expires_at: number;
  };
  /** People and classes, so that their devices can be told and a restore does not bring them back. */
  erased: { id: string };
  records: {
    person_id: string;
    shelf: ShelfName;
    key: Json;
    seq: number;
    size: number;
    record: Json;
    body: Json | null;
  };
  /** What the server makes of each round in `records`. */
  rounds: {
    person_id: string;
    key: Json;
    started_at: number;
    day: string;
    arrived_at: number;
    arrived_on: string;
    /** What an assignment's round is filed under, and its summary with the server's counts. */
    work: Json | null;
    summary: Json | null;
    figures: Json;
    keys: Json;
  };
  /** The running totals of `rounds`. */
  days: { person_id: string; day: string; totals: Json; keys: Json };
  /** An assignment of a class's grid. */
  topics: {
    class_id: string;
    id: string;
    added_at: number;
    versions: Json;
  };
  sets: {
    class_id: string;
    id: string;
    topic_id: string;
    /** As in `rounds`. */
    work: Json;
    audience: Json;
    /** It is kept, for work that is still on its way. */
    is_withdrawn: Flag;
    from_day: string | null;
    due: string | null;
    added_at: number;
    assignment: Json;
  };
  results: {
    class_id: string;
    id: string;
    topic_id: string;
    person_id: string | null;
    is_done: Flag;
    arrived_at: number;
    /** Null once it has been removed. */
    result: Json | null;
    seal: string;
  };
}

export type Sql = Kysely<Tables>;

/** By table, its key. A table comes after those that it refers to. */
export const KEYS: { [Name in keyof Tables]: (keyof Tables[Name])[] } = {
  school: ["id"],
  classes: ["id"],
  people: ["id"],
  teachers: ["class_id", "person_id"],
  devices: ["id"],
  invitations: ["hash"],
  erased: ["id"],
  records: ["person_id", "shelf", "key"],
  rounds: ["person_id", "key"],
  days: ["person_id", "day"],
  topics: ["class_id", "id"],
  sets: ["class_id", "id"],
  results: ["class_id", "id"],
};

export const flag = (isSo: boolean): Flag => (isSo ? 1 : 0);

/** Only the server writes these columns, so their shape is its own. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names the column's type
export function parsed<Value>(json: Json): Value {
  return JSON.parse(json) as Value;
}
