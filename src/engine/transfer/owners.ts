import { isSameName, type Profile } from "../history/profile";
import { DEFAULT_PROFILE } from "../history/version";

/** This computer's people. */
export interface Household {
  readonly profiles: readonly Profile[];
  readonly current: string;
}

export interface Clues<Person> {
  /** Whether a profile here already has one of this person's rounds. */
  readonly sharesARound: (person: Person, profile: Profile) => boolean;
  readonly isEmpty: (profile: Profile) => boolean;
  readonly freshId: () => string;
}

/** What a lone user is called once a backup has brought others. It tells nobody apart. */
export const STAND_IN_NAME = "Me";

function unusedName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (
    let number = 2;
    taken.some((other) => isSameName(other, candidate));
    number++
  )
    candidate = `${name} ${number}`;
  return candidate;
}

/** Who each person of a file is here. Someone unknown gets a new profile. */
export function ownersOf<Person extends Profile>(
  people: readonly Person[],
  { profiles, current }: Household,
  { sharesARound, isEmpty, freshId }: Clues<Person>,
): [Person, Profile][] {
  if (people.length === 1) {
    const owner = {
      id: current,
      name: profiles.find(({ id }) => id === current)?.name ?? "",
    };
    return people.map((person) => [person, owner]);
  }

  // Every computer's first profile has the same id, so that one says nothing.
  const signs: readonly ((person: Person, profile: Profile) => boolean)[] = [
    (person, { id }) => id === person.id && id !== DEFAULT_PROFILE,
    (person, profile) =>
      isSameName(profile.name, person.name) && sharesARound(person, profile),
    (person, profile) =>
      (profile.name === "" || person.id === DEFAULT_PROFILE) &&
      sharesARound(person, profile),
    (person, { name }) =>
      name !== STAND_IN_NAME && isSameName(name, person.name),
    (_, profile) => profile.name === "" && isEmpty(profile),
  ];
  const found = new Map<Person, Profile>();
  const free = new Set(profiles);
  for (const isSign of signs) {
    for (const person of people.filter((one) => !found.has(one))) {
      const profile = [...free].find((one) => isSign(person, one));
      if (profile === undefined) continue;
      found.set(person, { id: profile.id, name: profile.name || person.name });
      free.delete(profile);
    }
  }
  const names = [...found.values(), ...free].map(
    ({ name }) => name || STAND_IN_NAME,
  );
  return people.map((person) => {
    const known = found.get(person);
    if (known !== undefined) return [person, known];
    const isTaken = profiles.some(({ id }) => id === person.id);
    const id = isTaken || person.id === DEFAULT_PROFILE ? freshId() : person.id;
    const name = unusedName(person.name || STAND_IN_NAME, names);
    names.push(name);
    return [person, { id, name }];
  });
}
