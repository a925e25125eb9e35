import { createAtom, type Atom } from "@xstate/store";
import type * as WithFigures from "./withFigures";

/**
 * The panels that show figures, and the hints about a keyboard, which a round fetches soon after it opens. Even once fetched, a `lazy`
 * component would come a frame after its card, and move the buttons under the pointer.
 */
export const figurePanels: Atom<typeof WithFigures | undefined> = createAtom<
  typeof WithFigures | undefined
>(undefined);
