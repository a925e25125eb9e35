import { between, pick, type Random } from "../../../../core/random";
import { markOf } from "../../../assignments/model/mark";
import {
  assignmentOf,
  resultOf,
} from "../../../assignments/model/testing/pupil";
import type { Received } from "../keptResult";
import type { SchoolClass } from "../schoolClass";

/* A school small enough that names, addresses, browsers, moments and typing all collide. */

const NAMES = [
  ...["Ana Lopez", "Lopez, Ana", "Ana López", "Ana Lopes", "Ana", "ana"],
  ...["Sam", "Sam Ray", "Ben Okafor", "Benny", "Cy Young", "Di Marsh"],
];
const EMAILS = ["a@example.org", "b@example.org", "c@example.org"];

export const WORK = ["a", "b", "c", "d", "room-1"].map((id, at) =>
  assignmentOf(`a big brown bear ${id}`, { id, title: `Week ${at % 2}` }),
);
const MARKS = WORK.map((work) =>
  [
    work,
    { ...work, targets: { wpm: 90 } },
    { ...work, title: "Other", steps: assignmentOf("another text").steps },
  ].map((version) => markOf(resultOf("", version))!),
);

export function perhaps<Item>(random: Random, items: readonly Item[]) {
  return items[Math.floor((random() / 0.3) * items.length)];
}

export function anyClass(random: Random, id: string): SchoolClass {
  const pupils = Array.from({ length: between(random, 0, 5) }, (_, at) => ({
    id: `p${at}`,
    name: pick(random, NAMES),
    aliases: [perhaps(random, NAMES) ?? []].flat(),
    email: perhaps(random, EMAILS),
    targets: perhaps(random, [{ wpm: 5 }]),
  }));
  return { id, name: pick(random, ["5A", "5B", "6A"]) + id, pupils };
}

export function anyResult(random: Random): Received {
  const versions = pick(random, MARKS);
  const mark = perhaps(random, versions) ?? versions[0]!;
  return {
    seal: "seal",
    mark: {
      ...mark,
      name: pick(random, NAMES),
      at: between(random, 0, 12),
      by: ["x", "y", "z"][between(random, 0, 3)],
      tries: between(random, 1, 2),
      tally: { ...mark.tally, errors: between(random, 0, 1) },
      isSpoiled: perhaps(random, [undefined, true as const]),
      prints: Array.from(
        { length: between(random, 0, 2) },
        () => `print ${between(random, 0, 30)}`,
      ),
    },
    envelope: perhaps(random, [
      { email: pick(random, EMAILS) },
      { name: pick(random, NAMES), email: perhaps(random, EMAILS) },
    ]),
  };
}
