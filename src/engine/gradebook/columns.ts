import type { Assignment } from "../assignments/assignment";
import { briefOf, signsOf, type Brief, type Sign } from "../assignments/brief";
import { grouped } from "../grouped";
import type { Mark } from "./mark";

/** One assignment of a gradebook, as its results should have it. */
export interface Column {
  readonly brief: Brief;
  readonly signs: ReadonlyMap<number, Sign>;
  /** Without the teacher's own copy, it is what most of the class did. */
  readonly isKept: boolean;
  readonly firstAt: number;
  /** It has one result, and several under the same title have another text: a changed link, perhaps. */
  readonly isOddOneOut: boolean;
}

function commonest<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item | undefined {
  return [...grouped(items, nameOf).values()].sort(
    (a, b) => b.length - a.length,
  )[0]?.[0];
}

function byAgreement(
  marks: readonly Mark[],
): Pick<Column, "brief" | "signs"> | undefined {
  // A short form's title is cut, so a full one's is preferred.
  const briefs = marks
    .toSorted(
      (a, b) => Number(b.hasReplay) - Number(a.hasReplay) || a.at - b.at,
    )
    .map(({ brief }) => brief);
  const brief = commonest(briefs, ({ texts, rules, targets, due }) =>
    JSON.stringify([texts, rules, targets, due]),
  );
  const signs = new Map<number, Sign>();
  for (const [task, same] of grouped(
    marks.flatMap((mark) => mark.signs),
    ([task]) => task,
  )) {
    const sign = commonest(same, String);
    if (sign !== undefined) signs.set(task, [sign[1], sign[2]]);
  }
  return brief && { brief, signs };
}

function asKept(assignment: Assignment): Pick<Column, "brief" | "signs"> {
  const signs = signsOf(assignment).flatMap((sign, task) =>
    sign ? [[task, sign] as const] : [],
  );
  return { brief: briefOf(assignment), signs: new Map(signs) };
}

/** Oldest first. */
export function columnsOf(
  marks: readonly Mark[],
  kept: readonly Assignment[],
): Column[] {
  const byId = new Map(kept.map((assignment) => [assignment.id, assignment]));
  const groups = [...grouped(marks, ({ brief }) => brief.id)];
  const sharedTitles = new Map(
    groups.flatMap(([, [first, second]]) =>
      first && second ? [[first.brief.title, first.brief.texts]] : [],
    ),
  );
  const columns = groups.flatMap(([id, own]) => {
    const assignment = byId.get(id);
    const terms = assignment ? asKept(assignment) : byAgreement(own);
    const firstAt = own.reduce(
      (first, { at }) => Math.min(first, at),
      Infinity,
    );
    if (terms === undefined) return [];
    const { title, texts } = terms.brief;
    const isKept = assignment !== undefined;
    const isOddOneOut =
      !isKept &&
      own.length === 1 &&
      texts !== (sharedTitles.get(title) ?? texts);
    return { ...terms, isKept, firstAt, isOddOneOut };
  });
  return columns.sort((a, b) => a.firstAt - b.firstAt);
}

export function differences(
  { brief, signs }: Mark,
  column: Column,
): { readonly text: boolean; readonly rules: boolean } {
  const hasOtherText = signs.some(
    ([task, text]) => text !== column.signs.get(task)?.[0],
  );
  // A plain link may leave the rules to each pupil, so only the teacher's own copy can say what they were.
  const hasOtherRules =
    column.isKept &&
    signs.some(
      ([task, , rules]) => rules !== (column.signs.get(task)?.[1] ?? rules),
    );
  return {
    text:
      brief.texts !== column.brief.texts || hasOtherText || column.isOddOneOut,
    rules: brief.rules !== column.brief.rules || hasOtherRules,
  };
}
