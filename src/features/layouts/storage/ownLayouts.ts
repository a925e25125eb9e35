import { us } from "../../../core/content/layouts/us";
import { FORMAT_VERSION } from "../../../core/history/version";
import {
  LONGEST_LAYOUT_NAME,
  type KeptLayout,
} from "../../../core/layouts/keptLayout";
import { nicknameOf, ownIdOf } from "../../../core/layouts/ownId";
import { shortened } from "../../../core/typing/title";
import { loadKeptLayouts } from "../../../platform/storage/layouts";
import { keepCopies } from "../../../platform/storage/outbox";
import { profileId } from "../../../platform/storage/profiles";
import {
  deleteRecords,
  overAnyDeletion,
  type Undo,
} from "../../../platform/storage/records";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { loadKeyboard } from "../../../play/typing/loadKeyboard";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { Refusal } from "../../../core/refusal";
import { keymapFor, type Draft } from "../model/draft";

export interface Adoption {
  readonly draft: Draft;
  /** The layout that it was edited from. */
  readonly replaces?: KeptLayout;
}

/** Its rounds and stars stay, and come back with the same keys. */
export function deleteLayout(layout: KeptLayout): Undo {
  const { layout: inUse, keys } = settings.get();
  const restore = deleteRecords("layouts", [layout]);
  if (inUse !== layout.id) return restore;
  changeSettings({ layout: us.id, keys: "computer" });
  return () => {
    restore();
    changeSettings({ layout: inUse, keys });
  };
}

/** The keyboard is fetched again only when a setting changes, and a name or a keymap is none. */
async function showRenamed(id: string): Promise<void> {
  const shown = ownKeyboard.get();
  if (shown?.layout.id !== id) return;
  const keyboard = await loadKeyboard({ ...settings.get(), layout: id });
  if (!(keyboard instanceof Refusal) && ownKeyboard.get() === shown)
    ownKeyboard.set(keyboard);
}

/** Keeps it and emulates it. Where it takes another's place, that can be undone. */
export async function adoptLayout({
  draft,
  replaces,
}: Adoption): Promise<Undo | undefined> {
  const id = ownIdOf(draft);
  const before = (await loadKeptLayouts()).find((one) => one.id === id);
  const given = draft.name.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const layout = await overAnyDeletion<KeptLayout>("layouts", {
    ...before,
    version: FORMAT_VERSION,
    id,
    profile: profileId(),
    name:
      shortened(given, LONGEST_LAYOUT_NAME) ||
      (before?.name ?? nicknameOf(draft)),
    keymap: keymapFor(draft) ?? before?.keymap,
    revision: (before?.revision ?? 0) + 1,
  });
  const { layout: inUse, keys, board, fingers } = settings.get();
  keepCopies({ layouts: [layout] });
  await showRenamed(id);
  changeSettings({
    layout: id,
    keys: "place",
    ...(!draft.keepsOwnBoard && draft.brings),
  });
  if (!replaces || replaces.id === id) return undefined;
  const restore = deleteRecords("layouts", [replaces]);
  return () => {
    restore();
    if (before)
      keepCopies({
        layouts: [
          {
            ...layout,
            name: before.name,
            keymap: before.keymap,
            revision: layout.revision + 1,
          },
        ],
      });
    else deleteRecords("layouts", [layout]);
    changeSettings({ layout: inUse, keys, board, fingers });
  };
}
