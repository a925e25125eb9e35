import { grouped } from "../grouped";
import { lookalikesAmong, nameKey } from "./names";
import type { RosterPupil, SchoolClass } from "./records";

/* A teacher's changes to a class. */

/** Those who stay keep their targets and their other names. */
export function withRoster(
  group: SchoolClass,
  names: readonly string[],
): SchoolClass {
  const before = new Map(
    group.pupils.map((pupil) => [nameKey(pupil.name), pupil]),
  );
  return {
    ...group,
    pupils: names.map((name) => ({
      aliases: [],
      ...before.get(nameKey(name)),
      name,
    })),
  };
}

/** Someone who was not on the roster joins it. */
export function withPupil(
  group: SchoolClass,
  name: string,
  change: (pupil: RosterPupil) => RosterPupil = (pupil): RosterPupil => pupil,
): SchoolClass {
  const at = group.pupils.findIndex(
    (pupil) => nameKey(pupil.name) === nameKey(name),
  );
  const changed = change(group.pupils[at] ?? { name, aliases: [] });
  return {
    ...group,
    pupils:
      at < 0 ? [...group.pupils, changed] : group.pupils.with(at, changed),
  };
}

/** Results under `other` are from now on those of the pupil called `name`. */
export function withAlias(
  group: SchoolClass,
  name: string,
  other: string,
): SchoolClass {
  const isOther = (pupil: RosterPupil): boolean =>
    nameKey(pupil.name) === nameKey(other);
  const keys = [nameKey(other), ...(group.pupils.find(isOther)?.aliases ?? [])];
  const rest = {
    ...group,
    pupils: group.pupils.filter((pupil) => !isOther(pupil)),
  };
  return withPupil(rest, name, (pupil) => ({
    ...pupil,
    aliases: [...new Set([...pupil.aliases, ...keys])],
  }));
}

/** Every key that finds a pupil of the roster. A pupil's own name comes before another's alias. */
export function rosterByKey({ pupils }: SchoolClass): Map<string, RosterPupil> {
  return new Map([
    ...pupils.flatMap((pupil) =>
      pupil.aliases.map((alias) => [alias, pupil] as const),
    ),
    ...pupils.map((pupil) => [nameKey(pupil.name), pupil] as const),
  ]);
}

/** A result goes to the chosen class, unless its whole name is on exactly one other roster, and like none on this. */
export function classFinder(
  chosen: SchoolClass,
  classes: readonly SchoolClass[],
): (name: string) => SchoolClass {
  const [here, lookalikes] = [
    rosterByKey(chosen),
    lookalikesAmong(chosen.pupils),
  ];
  const places = grouped(
    classes.flatMap((group) => group.pupils.map((pupil) => ({ group, pupil }))),
    ({ pupil }) => nameKey(pupil.name),
  );
  return (name) => {
    const key = nameKey(name);
    const [only, another] = places.get(key) ?? [];
    const mayBeHere =
      here.has(key) || !key.includes(" ") || lookalikes(name).length > 0;
    return only && !another && !mayBeHere ? only.group : chosen;
  };
}
