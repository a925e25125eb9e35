import { useEffect, useRef } from "react";
import { keepSong } from "../../browser/storage/songs";
import { tidied } from "../../engine/lyrics/edits";
import type { Song } from "../../engine/lyrics/formats";
import { stepsOf } from "../../engine/lyrics/song";

/** Writing a long song takes a while, so it waits for a lull in the typing. */
const LULL = 400;
const LONG_SONG = 2000;

/** Keeps each version that stands for a moment, and the last one before any click leads away. */
export function useKeeping(id: string, song: Song): void {
  const kept = useRef(song);
  useEffect(() => {
    function keep(): void {
      if (song === kept.current) return;
      kept.current = song;
      const tidy = tidied(song);
      if (tidy.phrases.length > 0) void keepSong(id, tidy);
    }
    const timer = setTimeout(keep, stepsOf(song) > LONG_SONG ? LULL : 0);
    addEventListener("click", keep, true);
    addEventListener("popstate", keep);
    return (): void => {
      clearTimeout(timer);
      removeEventListener("click", keep, true);
      removeEventListener("popstate", keep);
    };
  }, [id, song]);
}
