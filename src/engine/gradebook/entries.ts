import { asJudged } from "../assignments/effort";
import { meetsTargets } from "../assignments/work";
import { grouped } from "../grouped";
import type { Targets } from "../links/typeLink";
import { differences, type Column } from "./columns";
import type { Mark } from "./mark";

export type Standing = "met" | "not-met" | "handed-in" | "unfinished";

export const STANDINGS: Readonly<Record<Standing, string>> = {
  met: "Targets met",
  "not-met": "Targets not met",
  "handed-in": "Handed in",
  unfinished: "Unfinished",
};

/** A mark as the teacher sees it. */
export interface Judgement {
  readonly standing: Standing;
  readonly targets: Targets;
  readonly isLate: boolean;
  /** Reasons to look closer. */
  readonly flags: readonly string[];
}

const MOST_NAMED = 3;

/** For a mark, the other pupils who handed in the same typing. */
export function copiesAmong(
  marks: readonly (readonly [Mark, pupil: string])[],
): (mark: Mark, pupil: string) => string[] {
  const pairs = marks.flatMap(([{ prints }, pupil]) =>
    prints.map((print) => ({ print, pupil })),
  );
  const owners = new Map(
    [...grouped(pairs, ({ print }) => print)].map(([print, same]) => [
      print,
      [...new Set(same.map(({ pupil }) => pupil))].slice(0, MOST_NAMED + 1),
    ]),
  );
  return ({ prints }, pupil) =>
    [...new Set(prints.flatMap((print) => owners.get(print) ?? []))]
      .filter((other) => other !== pupil)
      .slice(0, MOST_NAMED);
}

function standingOf(mark: Mark, targets: Targets): Standing {
  if (mark.done < mark.brief.tasks) return "unfinished";
  const [tally, own] = asJudged(mark, targets);
  if (own.wpm === undefined && own.accuracy === undefined) return "handed-in";
  return meetsTargets(tally, own) ? "met" : "not-met";
}

export function judge(
  mark: Mark,
  column: Column,
  own: Targets | undefined,
  copies: readonly string[],
): Judgement {
  const { brief, isKept } = column;
  const targets = {
    wpm: own?.wpm ?? brief.targets.wpm,
    accuracy: own?.accuracy ?? brief.targets.accuracy,
  };
  const { text, rules } = differences(mark, column);
  const reference = isKept
    ? "the assignment’s as it is now"
    : "those of the other results";
  const flags = [
    text &&
      `Its text differs from ${isKept ? reference : "that of the other results"}.`,
    rules && `Its rules differ from ${reference}.`,
    mark.isInhuman && "Its timing is too quick or too even for a person.",
    copies.length > 0 &&
      `The same typing was handed in by ${copies.join(", ")}.`,
  ].filter((flag) => flag !== false);
  const standing = standingOf(mark, targets);
  return {
    standing,
    targets,
    isLate: mark.day > (brief.due ?? mark.day),
    flags,
  };
}
