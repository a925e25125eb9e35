import { createStore, type Store } from "../../browser/store";
import type { Track } from "../../browser/tracks";

export const VIEWS = ["play", "song", "edit", "times"] as const;
export type View = (typeof VIEWS)[number];

export const SONG_LIST = "#/lyrics";

export function songHref(
  view: View,
  id: string,
  options: Readonly<Record<string, string>> = {},
): string {
  return `${SONG_LIST}?${new URLSearchParams({ [view]: id, ...options }).toString()}`;
}

/** By the id of their song. */
export const tracks: Store<ReadonlyMap<string, Track>> = createStore<
  ReadonlyMap<string, Track>
>(new Map());

export function giveTrack(id: string, track: Track): void {
  const old = tracks.get().get(id);
  if (old) URL.revokeObjectURL(old.url);
  tracks.set(new Map([...tracks.get(), [id, track]]));
}
