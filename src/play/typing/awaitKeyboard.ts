import { settings } from "../../platform/storage/settings";
import { ownKeyboard } from "./ownKeyboard";

/** If `change` leads to another keyboard, no screen is shown until that has come, so no round begins on the old one. */
export function awaitKeyboard(change: () => void): void {
  const [before, shown] = [settings.get(), ownKeyboard.get()];
  change();
  const after = settings.get();
  const isOther = (["layout", "language", "keys"] as const).some(
    (name) => before[name] !== after[name],
  );
  if (isOther && ownKeyboard.get() === shown) ownKeyboard.set(undefined);
}
