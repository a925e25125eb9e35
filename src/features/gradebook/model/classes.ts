import { grouped } from "../../../core/grouped";
import { hashOf } from "../../../core/hash";
import type { Filing, KeptResult, Received } from "./keptResult";
import { lookalikesAmong, nameKey, sharesAPart } from "../../../core/names";
import { isSame } from "../../../core/records/order";
import { remembering } from "./remembering";
import { claimFinder } from "./rosterIndex";
import { rowsOf, type Row } from "./rows";
import type { RosterPupil, SchoolClass } from "./schoolClass";

/* A teacher's changes to a class. */

export interface ClassChange {
  readonly group: SchoolClass;
  /** Where results go, by their ids. */
  readonly filings: ReadonlyMap<string, Filing>;
}

export function changeOf(group: SchoolClass): ClassChange {
  return { group, filings: new Map() };
}

function withFilings(
  change: ClassChange,
  results: readonly KeptResult[],
  filing: Filing,
): ClassChange {
  return {
    ...change,
    filings: new Map([
      ...change.filings,
      ...results.map(({ id }) => [id, filing] as const),
    ]),
  };
}

function withPupils(
  change: ClassChange,
  pupils: readonly RosterPupil[],
): ClassChange {
  return { ...change, group: { ...change.group, pupils } };
}

/** A new pupil's id comes from their first result, so a second click makes no second pupil. */
function pupilOf(
  { pupil, name, results: [first] }: Row,
  { id }: SchoolClass,
): RosterPupil {
  return (
    pupil ?? {
      id:
        hashOf(id).toString(36) +
        hashOf(`${first?.id ?? name} ${first?.filing.pupil}`).toString(36),
      name,
      aliases: [],
    }
  );
}

/** Changes a row's pupil. Someone who was not on the roster joins it, with their results. */
export function withPupil(
  change: ClassChange,
  row: Row,
  edit: (pupil: RosterPupil) => RosterPupil = (pupil): RosterPupil => pupil,
): ClassChange {
  const { pupils, id: group } = change.group;
  const own = pupilOf(row, change.group);
  const at = pupils.findIndex(({ id }) => id === own.id);
  const edited = edit(pupils[at] ?? own);
  const changed = withPupils(
    change,
    at < 0 ? [...pupils, edited] : pupils.with(at, edited),
  );
  return row.pupil
    ? changed
    : withFilings(changed, row.results, { class: group, pupil: own.id });
}

/** Results that are typed under the old name go on finding them. */
export function renamed(pupil: RosterPupil, name: string): RosterPupil {
  const isRespelt = nameKey(name) !== nameKey(pupil.name);
  const aliases = new Set([
    ...pupil.aliases,
    ...(isRespelt ? [pupil.name] : []),
  ]);
  return {
    ...pupil,
    name,
    aliases: [...aliases].filter((alias) => nameKey(alias) !== nameKey(name)),
  };
}

export function withoutPupil(change: ClassChange, { pupil }: Row): ClassChange {
  return withPupils(
    change,
    change.group.pupils.filter(({ id }) => id !== pupil?.id),
  );
}

export function withResultsMoved(
  change: ClassChange,
  results: readonly KeptResult[],
  to: Row,
): ClassChange {
  const filing = {
    class: change.group.id,
    pupil: pupilOf(to, change.group).id,
  };
  return withFilings(withPupil(change, to), results, filing);
}

/** The results go to a pupil of their own, and so do those of any namesake who had none. */
export function withResultsApart(
  change: ClassChange,
  results: readonly KeptResult[],
  name: string,
  namesakes: readonly Row[],
): ClassChange {
  const others = namesakes
    .filter((row) => nameKey(row.name) === nameKey(name))
    .map((row) => ({
      ...row,
      results: row.results.filter((result) => !results.includes(result)),
    }))
    .filter(({ results: left }) => left.length > 0);
  const own: Row = { key: "", name, results: [...results], perhaps: [] };
  return [...others, own].reduce((sofar, row) => withPupil(sofar, row), change);
}

export function withResultsInClass(
  change: ClassChange,
  results: readonly KeptResult[],
  group: string,
): ClassChange {
  return withFilings(change, results, { class: group });
}

/** `row` turns out to be the pupil of `into`, who takes its results and its names. */
export function withRowsJoined(
  change: ClassChange,
  row: Row,
  into: Row,
): ClassChange {
  const { aliases = [], targets, email } = row.pupil ?? {};
  const rest = withoutPupil(change, row);
  // Two pupils may share a first name, and the next result under it may be the other's.
  const isShared = (name: string): boolean =>
    lookalikesAmong(rest.group.pupils)(name).length > 1;
  const names = [...aliases, ...(isShared(row.name) ? [] : [row.name])];
  return withPupil(
    withResultsMoved(rest, row.results, into),
    into,
    (pupil) => ({
      ...pupil,
      aliases: [...new Set([...pupil.aliases, ...names])].filter(
        (alias) => nameKey(alias) !== nameKey(pupil.name),
      ),
      targets: pupil.targets ?? targets,
      email: pupil.email ?? email,
    }),
  );
}

export function withoutAlias(
  change: ClassChange,
  row: Row,
  alias: string,
): ClassChange {
  return withFilings(
    withPupil(change, row, (pupil) => ({
      ...pupil,
      aliases: pupil.aliases.filter((other) => other !== alias),
    })),
    row.results.filter(({ mark }) => nameKey(mark.name) === nameKey(alias)),
    { class: change.group.id },
  );
}

/** A pupil keeps each result that was theirs, where the change would have left its name to find another. */
export function keepingOwners(
  change: ClassChange,
  before: SchoolClass,
  all: readonly KeptResult[],
): ClassChange {
  const namesIn = ({ pupils }: SchoolClass): unknown =>
    pupils.map((pupil) => ({ ...pupil, targets: undefined }));
  if (
    change.filings.size === 0 &&
    isSame(namesIn(change.group), namesIn(before))
  )
    return change;
  const results = all
    .filter(({ filing }) => filing.class === before.id)
    .sort((a, b) => a.mark.at - b.mark.at);
  const refiled = results
    .map((result) => ({
      ...result,
      filing: change.filings.get(result.id) ?? result.filing,
    }))
    .filter(({ filing }) => filing.class === before.id);
  const owners = new Map(
    rowsOf(change.group, refiled).flatMap(({ pupil, results: own }) =>
      own.map(({ id }) => [id, pupil?.id] as const),
    ),
  );
  const staying = new Set(change.group.pupils.map(({ id }) => id));
  const pins = rowsOf(before, results).flatMap(({ pupil, results: own }) =>
    pupil
      ? own
          .filter(
            ({ id }) =>
              !change.filings.has(id) &&
              owners.get(id) !== (staying.has(pupil.id) ? pupil.id : undefined),
          )
          .map(({ id }) => [id, { class: before.id, pupil: pupil.id }] as const)
      : [],
  );
  const pinned = { ...change, filings: new Map([...change.filings, ...pins]) };
  // A pinned result can push out another that had only its name to go by.
  return pins.length > 0 ? keepingOwners(pinned, before, all) : pinned;
}

/** A result goes to the chosen class, unless it is clearly a pupil's of exactly one other, and like nobody's in this. */
export function classFinder(
  chosen: SchoolClass,
  classes: readonly SchoolClass[],
): (result: Pick<Received, "mark" | "envelope">) => SchoolClass {
  const [claimsIn, lookalikesIn] = [
    remembering(claimFinder),
    remembering(lookalikesAmong<RosterPupil>),
  ];
  const places = classes.flatMap((group) =>
    group.pupils.map((pupil) => ({ group, pupil })),
  );
  const byName = grouped(places, ({ pupil }) => nameKey(pupil.name));
  const byEmail = grouped(places, ({ pupil }) => pupil.email?.toLowerCase());
  return (result) => {
    const { email } = result.envelope ?? {};
    const [addressee, another] = (email ? byEmail.get(email) : undefined) ?? [];
    const { name } = result.mark;
    if (addressee && !another && sharesAPart(name, addressee.pupil.name))
      return addressee.group;
    const [only, second] = byName.get(nameKey(name)) ?? [];
    if (!only || second || only.group.id === chosen.id) return chosen;
    const mayBeHere =
      claimsIn(chosen.pupils)(result).pupils.length > 0 ||
      !nameKey(name).includes(" ") ||
      lookalikesIn(chosen.pupils)(name).length > 0;
    return mayBeHere ? chosen : only.group;
  };
}
