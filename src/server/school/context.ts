import type { Selectable } from "kysely";
import { Refusal } from "../../core/refusal";
import type { Answer } from "../../features/classes/model/answers";
import type { ServerReason } from "../../features/classes/model/reasons";
import type { Asked, RequestName } from "../../features/classes/model/requests";
import type { Sql, Tables } from "./database/tables";
import type { Guesses } from "./Guesses";
import type { Jar } from "./Jar";
import type { Bulletin } from "./live/bulletins";

export type Row<Name extends keyof Tables> = Selectable<Tables[Name]>;

export interface Visitor extends Pick<Row<"people">, "id" | "role" | "name"> {
  readonly classId: string | null;
  readonly device: string;
  readonly isOwn: boolean;
  readonly usedAt: number;
  /** Their sign-in has ended, and their browser may only send what it holds. */
  readonly onlySends: boolean;
}

/** What work on the database needs, whoever it is done for. */
export interface Job {
  readonly db: Sql;
  readonly school: Row<"school">;
  readonly now: number;
  /** It is passed on once the work is committed. */
  readonly tell: (bulletin: Bulletin) => void;
}

/** What a request's handler is given. By then `access.ts` has allowed it. */
export interface Context extends Job {
  /** It throws for a request that anyone may make. */
  readonly me: Visitor;
  readonly jar: Jar;
  readonly guesses: Guesses;
  /** A digest of the address that the request came from. */
  readonly from: string;
  readonly userAgent: string;
  readonly classAddress: string | undefined;
}

/** One that gives a refusal is committed, and one that throws it is not. */
export type Handlers<Names extends RequestName> = {
  readonly [Name in Names]: (
    asked: Asked<Name>,
    context: Context,
  ) => Promise<Answer<Name> | Refusal<ServerReason>>;
};

export function refuse(reason: ServerReason): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- it has no use for a stack
  throw new Refusal(reason);
}
