import { createStore, type Store } from "../store";

/** The browser refuses everything, or only an own text; or a later release owns the data. */
export type StorageTrouble = "refused" | "text-refused" | "newer";

export const storageTrouble: Store<StorageTrouble | undefined> = createStore<
  StorageTrouble | undefined
>(undefined);

export function reportFailure(error: unknown): void {
  const isNewer =
    error instanceof DOMException && error.name === "VersionError";
  storageTrouble.set(isNewer ? "newer" : "refused");
}
