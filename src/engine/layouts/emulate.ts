import type { Layout } from "./layout";
import { afterDeadKey, DEAD } from "./xkb";

/** A key by its place, whatever the computer takes it to be. */
export interface Press {
  readonly code: string;
  readonly shift: boolean;
  readonly altGr: boolean;
}

function inputAt(
  { keys, longerWays }: Layout,
  { code, shift, altGr }: Press,
): string | undefined {
  if (!altGr) return code === "Space" ? " " : keys[code]?.[shift ? 1 : 0];
  const found = [...(longerWays ?? [])].find(
    ([, way]) =>
      way.altGr &&
      !way.first &&
      way.key.code === code &&
      (way.shift !== undefined) === shift,
  );
  return found?.[0];
}

/** What each press types on a layout: nothing for a dead key, and undefined for a key that is not the layout's. */
export function emulator(): (
  layout: Layout,
  press: Press,
) => string | undefined {
  let accent: string | undefined;
  return (layout, press) => {
    const input = inputAt(layout, press);
    const waiting = accent;
    accent = input?.startsWith(DEAD) ? input : undefined;
    if (input === undefined) return undefined;
    if (accent !== undefined) return "";
    // Arabic's lam-alef key is drawn as one sign, and types its two letters.
    const typed = input.replace(/[\ufef5-\ufefc]/, (ligature) =>
      ligature.normalize("NFKC"),
    );
    return (waiting && afterDeadKey(waiting, typed)) ?? typed;
  };
}
