import * as v from "valibot";
import { count, owned, restored } from "../history/fields";

/** Every key, with four characters each, comes to less. */
export const LONGEST_OWN_ID = 1300;
export const LONGEST_LAYOUT_NAME = 60;
export const LONGEST_KEYMAP = 12_000;

/** A layout in someone's list. Its keys are in its id, so all that is here can change without touching its stars. */
export const keptLayoutFormat = v.object({
  ...owned,
  name: v.string(),
  /** The board, thumb keys and layers that it was read with. */
  keymap: v.optional(v.string()),
  /** Rises with each change. */
  revision: count,
  restored,
});

export type KeptLayout = v.InferOutput<typeof keptLayoutFormat>;
