import * as v from "valibot";
import { id } from "./requests";

/* What passes over the socket at `/api/live`. */

/** In milliseconds. A watched page speaks this often, so that silence shows as a lost network. */
export const BEAT = 600;
export const SILENCE = 3 * BEAT;

const figure = v.optional(v.pipe(v.number(), v.finite()));

const doingFormat = v.object({
  presence: v.picklist(["stuck", "typing", "away"]),
  /** The round's title. It is empty for their own text or song, and left out between rounds. */
  title: v.optional(v.pipe(v.string(), v.maxLength(120))),
  wpm: figure,
  accuracy: figure,
  /** What they are stuck on. */
  key: v.optional(v.pipe(v.string(), v.maxLength(16))),
  /** A hidden tab's timers are slowed, so its silence says nothing. */
  isHidden: v.optional(v.boolean()),
});
export type Doing = v.InferOutput<typeof doingFormat>;
export type Presence = Doing["presence"] | "off";

export const LIVE_MESSAGES = {
  doing: v.object({ kind: v.literal("doing"), doing: doingFormat }),
  watch: v.object({ kind: v.literal("watch"), class: id }),
} as const;
export const liveMessageFormat = v.variant(
  "kind",
  Object.values(LIVE_MESSAGES),
);
export type LiveMessage = v.InferOutput<typeof liveMessageFormat>;

export type LiveNews = Readonly<
  /** There is something new to fetch, for the person or in the class that they watch. */
  | { kind: "changed" | "classChanged" | "beat" }
  | { kind: "watched"; isWatched: boolean }
  /** Null for a pupil who is now off. */
  | { kind: "doings"; doings: Readonly<Record<string, Doing | null>> }
  | { kind: "rounds"; pupil: string; rounds: number; isEnded: boolean }
>;

/** The server says something at least this often, in milliseconds. */
export const SERVER_BEAT = 5000;

const BY_NEED: readonly Presence[] = ["stuck", "typing", "away", "off"];

/** Lower for whoever is more likely to need the teacher. */
export function needOf(doing: Doing | null | undefined): number {
  return BY_NEED.indexOf(doing?.presence ?? "off");
}
