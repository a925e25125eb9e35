const PREFIX = "school-";

/** The profile in which a browser keeps the records of someone who has signed in to its server. */
export function schoolProfileOf(person: string): string {
  return PREFIX + person;
}

/** Undefined for a profile that is the browser's own. */
export function personOf(profile: string): string | undefined {
  return profile.startsWith(PREFIX) ? profile.slice(PREFIX.length) : undefined;
}
