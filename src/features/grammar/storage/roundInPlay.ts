import * as v from "valibot";
import { count, day, moment } from "../../../core/history/fields";
import { read } from "../../../core/history/read";
import { ownName, profileId } from "../../../platform/storage/profiles";
import { grammarFormat } from "../model/formats";

/* The round that was in play as its tab was reloaded. The history would not do: a journal drops the spare questions. */

const format = v.object({
  href: v.string(),
  content: grammarFormat,
  log: v.string(),
  stamp: v.optional(
    v.object({
      id: v.string(),
      revision: count,
      startedAt: moment,
      day,
      lastDay: v.optional(day),
      tags: v.optional(v.string()),
    }),
  ),
});
type RoundInPlay = v.InferOutput<typeof format>;

const nameFor = (profile: string): string =>
  `keystride:${ownName("questions", profile)}`;

/** A link that has just been opened, and not reloaded or gone back to, starts afresh. */
export function roundLeftAt(href: string): RoundInPlay | undefined {
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival && "type" in arrival && arrival.type === "navigate")
    return undefined;
  try {
    const stored = sessionStorage.getItem(nameFor(profileId()));
    const round = read(format, JSON.parse(stored ?? "null"));
    return round?.href === href ? round : undefined;
  } catch {
    return undefined;
  }
}

/** With no round, the last is forgotten. */
export function leaveRound(profile: string, round?: RoundInPlay): void {
  try {
    if (round) sessionStorage.setItem(nameFor(profile), JSON.stringify(round));
    else sessionStorage.removeItem(nameFor(profile));
  } catch {
    // With storage refused, a reload deals a new round.
  }
}
