import { fromCallback } from "xstate";
import {
  fingered,
  layoutForEnglish,
  ownKeyboard,
} from "../../../play/typing/ownKeyboard";
import { likelyLayout } from "../../../core/layouts/guess";
import type { Layout } from "../../../core/layouts/layout";

/** One odd key may be a slip of the system's, and a few keys fit too many layouts. */
const FEWEST_KEYS = 6;

/** By a key's place, the letter that it typed. */
export type Sightings = ReadonlyMap<string, string>;

export type NamedLayout = readonly [id: string, name: string];

export type KeyNews =
  { type: "keysFit" } | { type: "keysDiffer"; sightings: Sightings };

export async function guessLayout(
  sightings: Sightings,
): Promise<NamedLayout | undefined> {
  const [plainKeys, names] = await Promise.all([
    import("../../../core/content/layouts/plainKeys.json"),
    import("../../../core/content/layouts/names.json"),
  ]);
  const region =
    new Intl.Locale(navigator.language).maximize().region?.toLowerCase() ?? "";
  const id = likelyLayout(sightings, plainKeys.default, region);
  return Object.entries(names.default).find(([known]) => known === id);
}

/** Tells whether the keys pressed are those of the learner's layout. A key that was seen before is no news. */
export const keyNews = fromCallback(({ sendBack }) => {
  const sightings = new Map<string, string>();
  function onKeyDown(event: KeyboardEvent): void {
    const { code, key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const own = ownKeyboard.get();
    if (sightings.get(code) === key || !own?.layout.keys[code] || own.emulate)
      return;
    // A matrix board's firmware may arrange the keys itself, and then sends the US layout's codes.
    if (fingered(own.layout).layers) return;
    const isPlain = !(
      shiftKey ||
      altKey ||
      ctrlKey ||
      metaKey ||
      event.getModifierState("AltGraph") ||
      event.getModifierState("CapsLock")
    );
    // Marks differ between systems, so only letters are evidence.
    if (!isPlain || !/^[\p{Ll}\p{Lo}]$/u.test(key)) return;
    if (sightings.has(code)) sightings.clear();
    sightings.set(code, key);
    const explains = (layout: Layout): boolean =>
      [...sightings].every(
        ([place, typed]) => layout.keys[place]?.[0] === typed,
      );
    if (explains(own.layout) || explains(layoutForEnglish()))
      sendBack({ type: "keysFit" });
    else if (sightings.size >= FEWEST_KEYS)
      sendBack({ type: "keysDiffer", sightings: new Map(sightings) });
  }
  addEventListener("keydown", onKeyDown);
  return (): void => removeEventListener("keydown", onKeyDown);
});
