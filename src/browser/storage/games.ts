import { standingFormat, type GameStanding } from "../../engine/games/formats";
import { isNewer, read, readAll } from "../../engine/history/read";
import { allOf, withDatabase } from "./database";
import { profileId } from "./profiles";
import { storageTrouble } from "./trouble";

/** Those that the database would not take. They last while the page is open. */
export const unstoredStandings: Map<string, GameStanding> = new Map();

export async function loadStandings(): Promise<
  ReadonlyMap<string, GameStanding>
> {
  const stored = await withDatabase((database) =>
    database.getAll("games", allOf(profileId())),
  );
  const { values } = readAll(standingFormat, stored ?? []);
  return new Map([
    ...values.map((one) => [one.id, one] as const),
    ...unstoredStandings,
  ]);
}

/** Changes one as it is stored, since another tab may have changed it too. Gives what it was before. */
export async function changeStanding(
  id: string,
  change: (before: GameStanding | undefined) => GameStanding,
): Promise<GameStanding | undefined> {
  const key = [profileId(), id];
  const written = await withDatabase(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    const stored = await store.get(key);
    if (isNewer(stored)) return storageTrouble.set("newer");
    const before = unstoredStandings.get(id) ?? read(standingFormat, stored);
    await Promise.all([store.put(change(before), key), done]);
    return { before };
  });
  const before = written ? written.before : unstoredStandings.get(id);
  if (written) unstoredStandings.delete(id);
  else unstoredStandings.set(id, change(before));
  return before;
}
