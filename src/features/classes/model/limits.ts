import { DAY, MINUTE } from "../../../core/time";

const MB = 1024 * 1024;

/* `docs/server.md` states each of these. */

export const LARGEST_REQUEST = 16 * MB;
/** From someone who is not signed in. */
export const LARGEST_KNOCK = 2 * 1024;
export const DEEPEST_REQUEST = 32;
export const REQUESTS_IN_TEN_SECONDS = 200;
export const CHANGES_A_REQUEST = 200;
export const RESULTS_A_REQUEST = 100;
/** With its journal. The server scores it while others wait. */
export const LARGEST_ROUND = MB;
export const STORAGE_A_PERSON = 200 * MB;
export const DEVICES_A_PERSON = 50;
export const PUPILS_A_CLASS = 5000;
export const CLASSES_A_TEACHER = 200;
export const STORAGE_A_CLASS = 500 * MB;
export const SETS_A_CLASS = 1000;

export const WRONG_PICTURES = 5;
export const WRONG_CODES_A_MINUTE = { aBrowser: 10, anAddress: 200 } as const;
export const NEWCOMERS_AN_HOUR = 100;

export const DOOR_OPEN_FOR = 60 * MINUTE;
export const CALL_LASTS = 45 * MINUTE;
export const INVITATION_LASTS = 7 * DAY;
export const PAIRING_LASTS = 10 * MINUTE;
/** A sign-in ends when it has gone unused for this long. */
export const UNUSED_FOR = { shared: 30 * MINUTE, own: 365 * DAY } as const;
/** After that, its browser may still send what it holds. */
export const SENDS_FOR = 365 * DAY;

export const ROUNDS_LISTED = 30;
