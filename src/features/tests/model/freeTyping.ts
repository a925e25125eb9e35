import type { Activity } from "../../../core/round/activity";
import { ms, type Ms } from "../../../core/time";

export const MOST_CHARACTERS = 50_000;

export interface FreeState {
  /** Those that stand on the page. */
  readonly characters: number;
  /** The active time of the last key, so that reaching for Finish costs nothing. */
  readonly active: Ms;
}

/** Typing with no text. An input is the page's length after a key, so not even the journal holds what was written. */
export const freeTyping: Activity<undefined, FreeState, `${number}`> = {
  name: "free-typing",
  clock: "typing",
  start: () => ({ characters: 0, active: ms(0) }),
  weigh: () => "scored",
  judge: (_, input, { active }) => ({ characters: Number(input), active }),
  status: () => "asking",
};
