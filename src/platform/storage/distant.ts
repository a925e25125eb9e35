/** Stores those of these rounds' journals that only a server has, as far as it can be reached. */
export type FetchJournals = (rounds: readonly string[]) => Promise<void>;

/** Set while someone is signed in. */
export const distant: { fetchJournals?: FetchJournals } = {};
