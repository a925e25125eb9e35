import { layoutOfArrangement } from "../core/layouts/arrangement";
import type { Layout } from "../core/layouts/layout";
import { nicknameOf, readOwnId } from "../core/layouts/ownId";
import { Refusal } from "../core/refusal";
import { loadKeptLayouts } from "./storage/layouts";

/** Only its name and keymap are looked up, so it opens on any computer. */
export async function loadOwnLayout(id: string): Promise<Layout | Refusal> {
  const arrangement = readOwnId(id);
  if (!arrangement) return new Refusal({ code: "layout-damaged" });
  const kept = (await loadKeptLayouts()).find((one) => one.id === id);
  const name = kept?.name ?? nicknameOf(arrangement);
  return {
    ...layoutOfArrangement(id, name, arrangement),
    keymap: kept?.keymap,
  };
}
