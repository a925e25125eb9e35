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
    (person, { name }) => isSameName(name, person.name),
    (person, profile) =>
      (profile.name === "" || person.id === DEFAULT_PROFILE) &&
      sharesARound(person, profile),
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
  return people.map((person) => {
    const isTaken = profiles.some(({ id }) => id === person.id);
    const id = isTaken || person.id === DEFAULT_PROFILE ? freshId() : person.id;
    return [person, found.get(person) ?? { id, name: person.name }];
  });
}
