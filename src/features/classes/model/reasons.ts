import type { Refusal } from "../../../core/refusal";

/** Why the server turns a request down, with the status that it answers by. */
export const STATUS_OF = {
  unreadable: 400,
  "signed-out": 401,
  erased: 401,
  "other-school": 401,
  "other-origin": 403,
  forbidden: 403,
  "door-shut": 403,
  "name-locked": 403,
  "wrong-picture": 403,
  "no-such-route": 404,
  "no-such-code": 404,
  "link-spent": 404,
  gone: 404,
  "last-teacher": 409,
  "too-large": 413,
  "class-full": 413,
  "too-many-classes": 413,
  "too-many-guesses": 429,
  "too-fast": 429,
  "database-lost": 503,
  "disk-full": 507,
} as const;

export type ServerReason = keyof typeof STATUS_OF;
export type SchoolReason = ServerReason | "unreached";
export type SchoolRefusal = Refusal<SchoolReason>;

export function isServerReason(reason: unknown): reason is ServerReason {
  return typeof reason === "string" && Object.hasOwn(STATUS_OF, reason);
}
