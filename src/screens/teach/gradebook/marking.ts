import { toKeep } from "../../../browser/storage/book";
import { keepResults } from "../../../browser/storage/teaching";
import type { Pile } from "../../../browser/transfer/resultFiles";
import type { Result } from "../../../engine/assignments/result";
import { classFinder } from "../../../engine/gradebook/classes";
import { markOf, type Mark } from "../../../engine/gradebook/mark";
import {
  type KeptResult,
  type SchoolClass,
} from "../../../engine/gradebook/records";
import { holdsAssignment } from "../../../engine/links/assignmentLink";
import {
  DAMAGED_RESULT,
  findResults,
  openResult,
} from "../../../engine/links/resultLink";
import { Refusal } from "../../../engine/refusal";

export interface Marking {
  /** Undefined if the browser would not store them. */
  readonly added: number | undefined;
  /** The ids of all that were read. */
  readonly found: ReadonlySet<string>;
  readonly problems: readonly string[];
}

/** The page gets a turn this often, in milliseconds. */
const TURN = 60;
const CLUE_LENGTH = 50;

export interface Opened {
  readonly seal: string;
  readonly result: Result;
  readonly mark: Mark;
}

export function openAndMark(seal: string): Opened | Refusal {
  const result = openResult(seal);
  if (result instanceof Refusal) return result;
  const mark = markOf(result);
  return mark ? { seal, result, mark } : DAMAGED_RESULT;
}

/** The words just before a link, which often name its sender. */
function clueBefore(text: string, index: number): string {
  const before = text
    .slice(Math.max(0, index - 400), index)
    .replace(/(https?(:|%3A)\S*)?\S*$/, "");
  const words = before
    .split(/\s+/)
    .filter((word) => word.length < CLUE_LENGTH)
    .join(" ")
    .trim()
    .slice(-CLUE_LENGTH);
  return words && ` (after “${words}”)`;
}

function linksIn(
  { name, text }: Pile,
  problems: string[],
): { readonly seal: string; readonly where: () => string }[] {
  if (text instanceof Refusal) {
    problems.push(`${name}: ${text.message}`);
    return [];
  }
  const found = findResults(text);
  if (found.length === 0)
    problems.push(
      `${name}: ${holdsAssignment(text) ? "this is an assignment, not a result." : "there is no result link in it."}`,
    );
  let [line, counted] = [1, 0];
  return found.map(({ index, seal }) => {
    const own = (line += text.slice(counted, index).split("\n").length - 1);
    counted = index;
    return {
      seal,
      where: (): string => `${name}, line ${own}${clueBefore(text, index)}`,
    };
  });
}

export async function markAll(
  piles: readonly Pile[],
  [group, classes]: readonly [SchoolClass, readonly SchoolClass[]],
  onProgress: (share: number) => void,
): Promise<Marking> {
  const problems: string[] = [];
  const links = piles.flatMap((pile) => linksIn(pile, problems));
  const classOf = classFinder(group, classes);
  const results = new Map<string, KeptResult>();
  let turnEnds = performance.now() + TURN;
  for (const [index, { seal, where }] of links.entries()) {
    const opened = results.get(seal) ?? openAndMark(seal);
    if (opened instanceof Refusal)
      problems.push(`${where()}: ${opened.message}`);
    else
      results.set(seal, toKeep(seal, opened.mark, classOf(opened.mark.name)));
    if (performance.now() < turnEnds) continue;
    onProgress(index / links.length);
    await new Promise((resolve) => setTimeout(resolve));
    turnEnds = performance.now() + TURN;
  }
  const kept = [...results.values()];
  return {
    added: kept.length > 0 ? await keepResults(group, kept) : 0,
    found: new Set(kept.map(({ id }) => id)),
    problems,
  };
}
