import { asJudged, reachesKph } from "../../assignments/model/effort";
import { meetsTargets } from "../../assignments/model/work";
import { grouped } from "../../../core/grouped";
import type { Targets } from "../../../core/links/typeLink";
import { differences, type Column } from "./columns";
import type { KeptResult } from "./keptResult";
import type { Mark } from "../../assignments/model/mark";

export type ResultStatus =
  "met" | "not-met" | "handed-in" | "unfinished" | "spoiled";

/** A reason to look closer at a result. */
export type Flag = Readonly<
  | {
      code: "other-text" | "other-rules" | "other-demands";
      /** What it differs from: the teacher's own copies, or else the rest of the class. */
      from: "shared" | "others";
    }
  | { code: "inhuman" }
  | { code: "copied"; by: readonly string[] }
  | { code: "on-another-result"; flag: Flag }
>;

/** A mark as the teacher sees it. */
export interface Judgement {
  readonly status: ResultStatus;
  readonly targets: Targets;
  /** When its typing was finished. */
  readonly day: string;
  readonly isLate: boolean;
  /** Where it was typed on time, and reached the form only after the due date: the day that it did. */
  readonly sentOn?: string;
  /** It is judged by a version that has since been changed. */
  readonly isEarlier: boolean;
  readonly flags: readonly Flag[];
}

const MOST_NAMED = 3;

/** For a mark, the other pupils who handed in the same typing. */
type CopyFinder = (mark: Mark, pupil: string) => string[];

/** Of all who handed in one print, oldest first, as many as can come to be named. */
export function ownersAmong(pupils: readonly string[]): string[] {
  return [...new Set(pupils)].slice(0, MOST_NAMED + 1);
}

export function copiesFrom(
  ownersOf: (print: string) => readonly string[],
): CopyFinder {
  return ({ prints }, pupil) =>
    [...new Set(prints.flatMap(ownersOf))]
      .filter((other) => other !== pupil)
      .slice(0, MOST_NAMED);
}

export function copiesAmong(
  marks: readonly (readonly [Mark, pupil: string])[],
): CopyFinder {
  const pairs = marks.flatMap(([{ prints }, pupil]) =>
    prints.map((print) => ({ print, pupil })),
  );
  const owners = new Map(
    [...grouped(pairs, ({ print }) => print)].map(([print, same]) => [
      print,
      ownersAmong(same.map(({ pupil }) => pupil)),
    ]),
  );
  return copiesFrom((print) => owners.get(print) ?? []);
}

function statusOf(mark: Mark, targets: Targets): ResultStatus {
  if (mark.isSpoiled) return "spoiled";
  if (mark.done < mark.brief.tasks) return "unfinished";
  const [, own] = asJudged(mark, targets);
  if ((own.wpm ?? own.accuracy ?? reachesKph(mark, targets)) === undefined)
    return "handed-in";
  return meetsTargets(mark, targets) ? "met" : "not-met";
}

/** By the targets and the due date that it was set. */
export function judge(
  { mark, envelope }: KeptResult,
  column: Column,
  own: Targets | undefined,
  copies: readonly string[],
): Judgement {
  const [{ brief }, { isKept }] = [mark, column];
  const targets = {
    ...brief.targets,
    wpm: own?.wpm ?? brief.targets.wpm,
    accuracy: own?.accuracy ?? brief.targets.accuracy,
  };
  const { text, rules, demands, isEarlier } = differences(mark, column);
  const from = isKept ? "shared" : "others";
  const found: (Flag | false)[] = [
    text && { code: "other-text", from },
    rules && { code: "other-rules", from },
    demands && { code: "other-demands", from },
    mark.isInhuman && { code: "inhuman" },
    copies.length > 0 && { code: "copied", by: copies },
  ];
  const flags = found.filter((flag) => flag !== false);
  const status = statusOf(mark, targets);
  // Nothing is typed after it has arrived, whatever the pupil's clock says.
  const sent = envelope?.day ?? mark.day;
  const day = sent < mark.day ? sent : mark.day;
  const isLate = day > (brief.due ?? day);
  const sentOn = !isLate && sent > (brief.due ?? sent) ? sent : undefined;
  return { status, targets, day, isLate, sentOn, isEarlier, flags };
}
