import type { ShelfName } from "../../core/records/shelfNames";
import { onChange } from "./changes";
import { unwrittenOf } from "./outbox";
import { profileId } from "./profiles";

export interface Held<Value> {
  readonly load: () => Promise<readonly Value[]>;
  /** Until it is let go, `load` gives the same list for as long as no tab writes to the shelf. */
  readonly hold: () => () => void;
}

/** What is read from a shelf, kept in memory only while some screen wants it. */
export function held<Value>(
  shelf: ShelfName,
  read: () => Promise<readonly Value[]>,
): Held<Value> {
  let holders = 0;
  let changes = 0;
  let kept: { profile: string; values: readonly Value[] } | undefined;
  function forget(): void {
    changes++;
    kept = undefined;
  }
  return {
    async load(): Promise<readonly Value[]> {
      const isWritten = (await unwrittenOf()).length === 0;
      const [profile, before] = [profileId(), changes];
      if (isWritten && kept?.profile === profile) return kept.values;
      const values = await read();
      // A read that the browser refuses gives only what is unwritten, and must be tried again.
      const isSound = isWritten && values.length > 0;
      if (holders > 0 && changes === before && isSound)
        kept = { profile, values };
      return values;
    },
    hold(): () => void {
      const stop = onChange([shelf], forget);
      holders++;
      forget();
      return () => {
        stop();
        holders--;
        forget();
      };
    },
  };
}
