import { read, readAll } from "../../engine/history/read";
import { FORMAT_VERSION } from "../../engine/history/version";
import {
  keptSongFormat,
  type KeptSong,
  type Song,
} from "../../engine/lyrics/formats";
import { allOf, withDatabase } from "./database";
import { askToKeepStorage } from "./persistence";
import { profileId } from "./profiles";

/** Those that the database has not taken, or not yet. They can be played while the page is open. */
export const unstoredSongs: Map<string, KeptSong> = new Map();

/** The last edited first. */
export async function loadSongs(): Promise<KeptSong[]> {
  const unstored = new Map(unstoredSongs);
  const stored = await withDatabase((database) =>
    database.getAll("songs", allOf(profileId())),
  );
  const { values } = readAll(keptSongFormat, stored ?? []);
  return [
    ...unstored.values(),
    ...values.filter(({ id }) => !unstored.has(id)),
  ].sort((a, b) => b.editedAt - a.editedAt);
}

export async function loadSong(id: string): Promise<KeptSong | undefined> {
  return (
    unstoredSongs.get(id) ??
    read(
      keptSongFormat,
      await withDatabase((database) =>
        database.get("songs", [profileId(), id]),
      ),
    )
  );
}

/** It can be loaded at once, before the promise says that the database has had its turn. */
export async function keepSong(id: string, song: Song): Promise<void> {
  const kept: KeptSong = {
    version: FORMAT_VERSION,
    id,
    profile: profileId(),
    editedAt: Date.now(),
    song,
  };
  unstoredSongs.set(id, kept);
  const written = await withDatabase((database) =>
    database.put("songs", kept, [kept.profile, id]),
  );
  if (written === undefined) return;
  if (unstoredSongs.get(id) === kept) unstoredSongs.delete(id);
  askToKeepStorage();
}

export async function removeSong(id: string): Promise<void> {
  unstoredSongs.delete(id);
  await withDatabase((database) => database.delete("songs", [profileId(), id]));
}
