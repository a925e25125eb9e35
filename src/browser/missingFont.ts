import { createStore, type Store } from "./store";

/** Set once a font that is fetched on demand could not be. */
export const isFontMissing: Store<boolean> = createStore(false);
