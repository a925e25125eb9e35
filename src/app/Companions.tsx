import {
  lazy,
  startTransition,
  useEffect,
  useState,
  type ReactElement,
} from "react";
import { ownKeyboard } from "../play/typing/ownKeyboard";
import { isFontMissing } from "../platform/missingFont";
import { palette } from "../platform/palette";
import { useStorageTrouble } from "../platform/storage/useStorageTrouble";
import { IfPossible } from "../ui/WhenReady";
import { useAtom } from "@xstate/store-react";
import { isFirstScreen } from "./Routes";

/** Keys are held for a palette that is on its way, so one that cannot come must stay shut. */
function withoutPalette(error: unknown): never {
  const shut = (): void => palette.set(false);
  shut();
  palette.subscribe(shut);
  throw error;
}

// Fetched at the first key or click, so that they are at hand if the network fails later.
const Notices = lazy(async () => ({
  default: (await import("./afterFirstKey").catch(withoutPalette)).Notices,
}));
const Narrator = lazy(async () => ({
  default: (await import("../play/typing/narration/Narrator")).Narrator,
}));

function useHasBegun(): boolean {
  const [hasBegun, setHasBegun] = useState(false);
  useEffect(() => {
    // The key itself is drawn first.
    const begin = (): void => startTransition(() => setHasBegun(true));
    const listening = new AbortController();
    for (const type of ["keydown", "click"])
      addEventListener(type, begin, { once: true, signal: listening.signal });
    return (): void => listening.abort();
  }, []);
  return hasBegun;
}

interface CompanionsProps {
  readonly path: string;
  readonly isAnyoneHere: boolean;
}

/** What goes with every screen, and must not hold up a first key. */
export function Companions({
  path,
  isAnyoneHere,
}: CompanionsProps): ReactElement | undefined {
  const hasBegun = useHasBegun();
  const trouble = useStorageTrouble();
  const lacksFont = useAtom(isFontMissing);
  const { isStandIn, lacksWords } = useAtom(ownKeyboard) ?? {};
  if (!isAnyoneHere) return undefined;
  return (
    <>
      {(hasBegun || !isFirstScreen(path)) && (
        <IfPossible>
          <Narrator key={path} />
        </IfPossible>
      )}
      {(hasBegun || trouble || lacksFont || isStandIn || lacksWords) && (
        <IfPossible>
          <Notices />
        </IfPossible>
      )}
    </>
  );
}
