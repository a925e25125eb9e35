import { createStore, type Store } from "../store";

/** Why nothing is being saved: the browser refuses, or a later release owns the data. */
export type StorageTrouble = "refused" | "newer";

export const storageTrouble: Store<StorageTrouble | undefined> = createStore<
  StorageTrouble | undefined
>(undefined);

export function reportFailure(error: unknown): void {
  const isNewer =
    error instanceof DOMException && error.name === "VersionError";
  storageTrouble.set(isNewer ? "newer" : "refused");
}
