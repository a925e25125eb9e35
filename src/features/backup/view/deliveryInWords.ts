import { plural, t } from "@lingui/core/macro";
import type { Counts, Delivery } from "../storage/deliver";
import { TUTORS } from "../../../core/history/imported";
import type { Parcel } from "../model/parcel";
import { listOf } from "../../../i18n/phrases";

const THINGS: Readonly<
  Partial<Record<keyof Counts, (count: number) => string>>
> = {
  rounds: (count) => plural(count, { one: "# round", other: "# rounds" }),
  completions: (count) =>
    plural(count, { one: "stars for # lesson", other: "stars for # lessons" }),
  texts: (count) => plural(count, { one: "# text", other: "# texts" }),
  bookmarks: (count) =>
    plural(count, {
      one: "the place in # text",
      other: "the place in # texts",
    }),
  coaches: () => t`notes for the coach`,
  assignments: (count) =>
    plural(count, { one: "# assignment", other: "# assignments" }),
  classes: (count) => plural(count, { one: "# class", other: "# classes" }),
  pupils: (count) => plural(count, { one: "# pupil", other: "# pupils" }),
  results: (count) =>
    plural(count, { one: "# gradebook result", other: "# gradebook results" }),
  songs: (count) => plural(count, { one: "# song", other: "# songs" }),
  layouts: (count) => plural(count, { one: "# layout", other: "# layouts" }),
  presets: (count) => plural(count, { one: "# preset", other: "# presets" }),
  tags: (count) => plural(count, { one: "# tag", other: "# tags" }),
  taggings: (count) =>
    plural(count, {
      one: "the tags of # round",
      other: "the tags of # rounds",
    }),
  games: () => t`standings in the games`,
};

export function thingsInWords(counts: Counts): string {
  return listOf(
    Object.entries(THINGS).flatMap(([what, inWords]) => {
      const count = counts[what as keyof Counts] ?? 0;
      return count > 0 ? inWords(count) : [];
    }),
  );
}

/** "Added 12 rounds and stars for 3 lessons. 4 rounds were already here." */
export function deliveryInWords(
  delivery: Delivery,
  from: Parcel["from"],
): string {
  const { added, updated, broughtBack, removed, collided, heldBack } = delivery;
  const sentence = (counts: Counts, say: (things: string) => string): string =>
    thingsInWords(counts) && say(thingsInWords(counts));
  const tutor = from === "backup" ? undefined : TUTORS[from];
  const arrivals = [
    sentence(added, (things) =>
      tutor ? t`Added ${things} from ${tutor}.` : t`Added ${things}.`,
    ),
    sentence(broughtBack, (things) => t`Brought back ${things}.`),
  ].filter(Boolean);
  const known = delivery.roundsKnown;
  return [
    ...(arrivals.length > 0 ? arrivals : [t`Nothing was added.`]),
    sentence(updated, (things) => t`Updated ${things}.`),
    sentence(
      removed,
      (things) => t`Removed what was deleted on the other computer: ${things}.`,
    ),
    sentence(
      collided,
      (things) =>
        t`Changed in both places: ${things}. Both changes are kept, for you to choose between when you open it.`,
    ),
    known > 0 &&
      plural(known, {
        one: "# round was already here.",
        other: "# rounds were already here.",
      }),
    sentence(
      heldBack,
      (things) => t`Left out what was deleted here: ${things}.`,
    ),
  ]
    .filter(Boolean)
    .join(" ");
}
