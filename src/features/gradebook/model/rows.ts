import type { KeptResult } from "./keptResult";
import { exactKey, isShortName, nameKey } from "../../../core/names";
import { remembering } from "./remembering";
import { claimFinder, type Claim } from "./rosterIndex";
import type { RosterPupil, SchoolClass } from "./schoolClass";

/** One person's results: a pupil's of the roster, or those that nothing yet ties to one. */
export interface Row {
  readonly key: string;
  readonly name: string;
  readonly pupil?: RosterPupil;
  readonly results: KeptResult[];
  /** The rows that these results were kept out of, for want of proof. */
  readonly perhaps: readonly Row[];
}

const emailOf = ({ envelope }: KeptResult): string | undefined =>
  envelope?.email;

/** True or false where an address or a browser shows it, and otherwise undefined. */
function isSameSender(one: KeptResult, other: KeptResult): boolean | undefined {
  if (emailOf(one) && emailOf(other)) return emailOf(one) === emailOf(other);
  return one.mark.by && other.mark.by
    ? one.mark.by === other.mark.by
    : undefined;
}

/** Of two results for one assignment. Without a sender, it shows in the same typing or in more tries. */
function isSameWork(one: KeptResult, other: KeptResult): boolean {
  const [first, then] =
    one.mark.at <= other.mark.at
      ? [one.mark, other.mark]
      : [other.mark, one.mark];
  return (
    isSameSender(one, other) ??
    (then.tries > first.tries ||
      first.prints.some((print) => then.prints.includes(print)))
  );
}

function knowsSender({ results }: Row, result: KeptResult): boolean {
  return results.some(
    (other) =>
      isSameSender(result, other) &&
      nameKey(other.mark.name) === nameKey(result.mark.name),
  );
}

function aloneInKnowing(
  rows: readonly Row[],
  result: KeptResult,
): Row | undefined {
  const [known, another] = rows.filter((row) => knowsSender(row, result));
  return another ? undefined : known;
}

/** A row's results by their assignment, and the addresses that they came from. */
interface Holdings {
  readonly work: Map<string, KeptResult[]>;
  readonly emails: Set<string>;
}

/** One pupil may use two computers, but two results for one assignment may as well be two pupils'. */
function clashes(
  { pupil }: Row,
  { work, emails }: Holdings,
  result: KeptResult,
): boolean {
  const rivals = work.get(result.mark.brief.id);
  if (rivals) return !rivals.some((rival) => isSameWork(result, rival));
  const email = emailOf(result);
  return !pupil && !!email && emails.size > 0 && !emails.has(email);
}

/** A form's account may have the whole of a name that was typed in part. */
function nameOn({ mark, envelope }: KeptResult): string {
  return envelope?.name && isShortName(mark.name, envelope.name)
    ? envelope.name
    : mark.name;
}

/** What a result says of whose it is. */
interface Clues extends Claim {
  /** Of the name on it. */
  readonly key: string;
  readonly isSpeltAsListed: boolean;
}

export type ClueFinder = (result: KeptResult) => Clues;

export function clueFinder(roster: readonly RosterPupil[]): ClueFinder {
  const [claimOn, keyOf] = [claimFinder(roster), remembering(exactKey)];
  return (result) => {
    const [{ pupils, isSure }, key] = [claimOn(result), keyOf(nameOn(result))];
    const isSpeltAsListed = pupils[0] ? keyOf(pupils[0].name) === key : false;
    return { pupils, isSure, key, isSpeltAsListed };
  };
}

/** The roster's pupils in order, then the rest. `results` are the class's, oldest first. */
export function rowsOf(
  { pupils }: SchoolClass,
  results: readonly KeptResult[],
): Row[] {
  return rowsAmong(pupils, results, clueFinder(pupils));
}

/** The same for a part of a class that no clue leads out of. */
export function rowsAmong(
  pupils: readonly RosterPupil[],
  results: readonly KeptResult[],
  cluesOn: ClueFinder,
): Row[] {
  const listed = new Map(
    pupils.map((pupil): [string, Row] => [
      pupil.id,
      { key: pupil.id, name: pupil.name, pupil, results: [], perhaps: [] },
    ]),
  );
  const holdingsOf = remembering<Row, Holdings>(() => ({
    work: new Map(),
    emails: new Set(),
  }));
  function give(row: Row, result: KeptResult): void {
    const { work, emails } = holdingsOf(row);
    const [{ id }, email] = [result.mark.brief, emailOf(result)];
    row.results.push(result);
    const rivals = work.get(id);
    if (rivals) rivals.push(result);
    else work.set(id, [result]);
    if (email !== undefined) emails.add(email);
  }

  const leavers = new Map<string, Row>();
  const unfiled = results.flatMap((result) => {
    const { pupil } = result.filing;
    if (pupil === undefined) return { result, clues: cluesOn(result) };
    // What was a pupil's who has left the roster is not their namesake's.
    if (!listed.has(pupil) && !leavers.has(pupil))
      leavers.set(pupil, {
        key: pupil,
        name: nameOn(result),
        results: [],
        perhaps: [],
      });
    const row = listed.get(pupil) ?? leavers.get(pupil);
    if (row) give(row, result);
    return [];
  });
  // Of two with a claim to one pupil, the one that spells the name as the roster does has the better.
  unfiled.sort(
    (a, b) => Number(b.clues.isSpeltAsListed) - Number(a.clues.isSpeltAsListed),
  );

  const unlisted = new Map<string, Row[]>();
  for (const { result, clues } of unfiled) {
    const { key, isSure } = clues;
    const claims = clues.pupils.flatMap(({ id }) => listed.get(id) ?? []);
    const namesakes = unlisted.get(key) ?? [];
    const possible = [...claims, ...namesakes];
    const open = possible.filter(
      (row) => !clashes(row, holdingsOf(row), result),
    );
    const isVouched =
      isSure &&
      emailOf(result) !== undefined &&
      claims[0]?.pupil?.email === emailOf(result);
    const row = isVouched
      ? claims[0]
      : possible.length === 1 && (isSure || claims.length === 0)
        ? open[0]
        : aloneInKnowing(open, result);
    if (row) {
      give(row, result);
      continue;
    }
    const perhaps = possible.filter(
      (other) =>
        other.pupil ??
        (claims.length === 0 &&
          !other.results.some(
            (it) =>
              emailOf(it) && emailOf(result) && emailOf(it) !== emailOf(result),
          )),
    );
    const name = nameOn(result);
    const own: Row = { key: `result ${result.id}`, name, results: [], perhaps };
    give(own, result);
    unlisted.set(key, [...namesakes, own]);
  }
  return [
    ...listed.values(),
    ...leavers.values(),
    ...[...unlisted.values()].flat(),
  ];
}
