import type { Assignment } from "../../assignments/model/assignment";
import type { Brief } from "../../assignments/model/brief";
import { termsOf, type Terms } from "../../assignments/model/shares";
import { grouped } from "../../../core/grouped";
import type { Mark } from "../../assignments/model/mark";
import { numbered } from "../../../core/names";
import { isFromARoom } from "./resultId";

/** One assignment of a gradebook. */
export interface Column {
  readonly id: string;
  /** No two columns have the same. */
  readonly title: string;
  /** What its results should be: each version that was shared and the one that is kept, or else what most of the class did. */
  readonly versions: readonly Terms[];
  readonly isKept: boolean;
  /** The targets and due dates that were set, or undefined if there is no telling. */
  readonly demands: ReadonlySet<string> | undefined;
  readonly firstAt: number;
  /** It has one result, and several under the same title have another text: a changed link, perhaps. */
  readonly isOddOneOut: boolean;
}

/** What the teacher has of their assignments. */
export interface Originals {
  readonly assignments: readonly Assignment[];
  readonly shares: readonly Terms[];
}

function commonest<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item | undefined {
  return [...grouped(items, nameOf).values()].sort(
    (a, b) => b.length - a.length,
  )[0]?.[0];
}

function demandOf({ targets, due }: Brief): string {
  return `${targets.wpm} ${targets.accuracy} ${targets.kph} ${due}`;
}

function byAgreement(marks: readonly Mark[]): Terms[] {
  // A short form's title is cut, so a full one's is preferred.
  const briefs = marks
    .toSorted(
      (a, b) => Number(b.hasReplay) - Number(a.hasReplay) || a.at - b.at,
    )
    .map(({ brief }) => brief);
  const brief = commonest(briefs, ({ texts, rules }) => `${texts} ${rules}`);
  const byTask = grouped(
    marks.flatMap((mark) => mark.signs),
    ([task]) => task,
  );
  const signs = [...byTask.values()]
    .flatMap((same) => [commonest(same, String)])
    .filter((sign) => sign !== undefined);
  return brief ? [{ brief, signs }] : [];
}

/** Without the teacher's word, targets that two results agree on were set. */
function agreedDemands(marks: readonly Mark[]): Set<string> | undefined {
  const agreed = [...grouped(marks, ({ brief }) => demandOf(brief))].filter(
    ([, same]) => same.length > 1,
  );
  return agreed.length > 0
    ? new Set(agreed.map(([demand]) => demand))
    : undefined;
}

/** A column as far as its own results tell. */
export interface ColumnDraft extends Omit<Column, "isOddOneOut"> {
  /** That of its first result. */
  readonly brief: Brief;
  readonly isAlone: boolean;
}

/** It drafts from the marks of one assignment. */
export function drafter({
  assignments,
  shares,
}: Originals): (marks: readonly Mark[]) => ColumnDraft | undefined {
  const byId = new Map(
    assignments.map((assignment) => [assignment.id, assignment]),
  );
  const sharesOf = grouped(shares, ({ brief }) => brief.id);
  return (own) => {
    if (own[0] === undefined) return undefined;
    const { brief } = own[0];
    const { id } = brief;
    const [assignment, shared = []] = [byId.get(id), sharesOf.get(id)];
    const known = [...(assignment ? [termsOf(assignment)] : []), ...shared];
    const isKept = known.length > 0;
    const versions = isKept ? known : byAgreement(own);
    return {
      id,
      title: (versions[0]?.brief ?? brief).title,
      versions,
      isKept,
      demands: isKept
        ? shared.length > 0
          ? new Set(known.map((version) => demandOf(version.brief)))
          : undefined
        : agreedDemands(own),
      firstAt: own.reduce((first, { at }) => Math.min(first, at), Infinity),
      brief,
      isAlone: own.length === 1,
    };
  };
}

/** Oldest first. */
export function columnsFrom(drafts: readonly ColumnDraft[]): Column[] {
  const sharedTitles = new Map(
    drafts
      .filter(({ isAlone }) => !isAlone)
      .map(({ brief }) => [brief.title, brief.texts]),
  );
  const sorted = drafts.toSorted((a, b) => a.firstAt - b.firstAt);
  const titles = numbered(sorted.map(({ title }) => title));
  return sorted.map(
    (
      { id, title, versions, isKept, demands, firstAt, brief, isAlone },
      at,
    ) => ({
      id,
      title: titles[at] ?? title,
      versions,
      isKept,
      demands,
      firstAt,
      isOddOneOut:
        !isKept &&
        isAlone &&
        !isFromARoom({ brief }) &&
        brief.texts !== (sharedTitles.get(title) ?? brief.texts),
    }),
  );
}

/** Oldest first. */
export function columnsOf(
  marks: readonly Mark[],
  originals: Originals,
): Column[] {
  const draftOf = drafter(originals);
  return columnsFrom(
    [...grouped(marks, ({ brief }) => brief.id).values()].flatMap(
      (own) => draftOf(own) ?? [],
    ),
  );
}

export interface Differences {
  readonly text: boolean;
  readonly rules: boolean;
  readonly demands: boolean;
  /** It is of a version that has since been changed. */
  readonly isEarlier: boolean;
}

/** From the version that it is most like. */
export function differences(
  { brief, signs, by }: Mark,
  column: Column,
): Differences {
  const each = column.versions.map((version) => {
    const signOf = (task: number): readonly number[] | undefined =>
      version.signs.find(([own]) => own === task);
    // A plain link may leave the rules to each pupil, so only the teacher's own copy can say what they were.
    const hasOtherRules =
      column.isKept &&
      signs.some(([task, , rules]) => rules !== (signOf(task)?.[2] ?? rules));
    return {
      text:
        brief.texts !== version.brief.texts ||
        signs.some(([task, text]) => text !== signOf(task)?.[1]) ||
        column.isOddOneOut,
      rules: brief.rules !== version.brief.rules || hasOtherRules,
    };
  });
  const faults = ({ text, rules }: (typeof each)[number]): number =>
    2 * Number(text) + Number(rules);
  const [nearest = { text: false, rules: false }] = each.toSorted(
    (a, b) => faults(a) - faults(b),
  );
  // The first release kept no versions, so its results may be of any.
  const demands =
    by !== undefined && column.demands?.has(demandOf(brief)) === false;
  const isCurrent =
    nearest === each[0] &&
    demandOf(brief) === demandOf(column.versions[0]?.brief ?? brief);
  return {
    ...nearest,
    demands,
    isEarlier: column.isKept && faults(nearest) === 0 && !demands && !isCurrent,
  };
}
