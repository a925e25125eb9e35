import { us } from "../../../core/content/layouts/us";
import type { Settings } from "../../../core/history/settings";
import { FORMAT_VERSION } from "../../../core/history/version";
import { layoutOfArrangement } from "../../../core/layouts/arrangement";
import {
  LONGEST_LAYOUT_NAME,
  type KeptLayout,
} from "../../../core/layouts/keptLayout";
import { nicknameOf, ownIdOf, readOwnId } from "../../../core/layouts/ownId";
import { shortened } from "../../../core/typing/title";
import {
  isInFirmware,
  setInFirmware,
} from "../../../platform/storage/firmware";
import { choiceOfLayout } from "../../../platform/storage/layoutChoice";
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
import { choiceAfter, keymapFor, type Draft } from "../model/draft";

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

/** A keyboard that has a layout in its firmware must not have its keys moved again. */
function keysFor({ id, keymap }: KeptLayout): Settings["keys"] {
  if (isInFirmware(id)) return "computer";
  return keymap ? settings.get().keys : "place";
}

function forgetFirmware(id: string): void {
  if (isInFirmware(id)) setInFirmware(id, false);
}

function choiceOfKept({ id, name }: KeptLayout): Partial<Settings> {
  const arrangement = readOwnId(id);
  return arrangement
    ? choiceOfLayout(layoutOfArrangement(id, name, arrangement))
    : { layout: id };
}

export function chooseKeptLayout(layout: KeptLayout): void {
  changeSettings({ ...choiceOfKept(layout), keys: keysFor(layout) });
}

function keysAfter(
  { draft, replaces }: Adoption,
  kept: KeptLayout,
): Settings["keys"] {
  if (draft.isInFirmware !== undefined)
    return draft.isInFirmware ? "computer" : "place";
  if (!replaces) return "place";
  const { layout, keys } = settings.get();
  return layout === replaces.id ? keys : keysFor(kept);
}

/** Keeps it and puts it to use. Where it replaces a layout, name, keymap, board or fingering, that can be undone. */
export async function adoptLayout(
  adoption: Adoption,
): Promise<Undo | undefined> {
  const { draft, replaces } = adoption;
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
    // A keymap names its board, so it is declined with it.
    keymap:
      (draft.keepsOwnBoard ? undefined : keymapFor(draft)) ?? before?.keymap,
    revision: (before?.revision ?? 0) + 1,
  });
  const { layout: inUse, language, keys, board, fingers } = settings.get();
  const choice = choiceAfter(draft, { board, fingers });
  const inFirmware = [id, replaces?.id ?? id, inUse].find(isInFirmware);
  const wasAsked = draft.isInFirmware !== undefined;
  if (draft.isInFirmware ?? (replaces && isInFirmware(replaces.id)))
    setInFirmware(id, true);
  else if (!replaces || wasAsked) forgetFirmware(id);
  keepCopies({ layouts: [layout] });
  await showRenamed(id);
  changeSettings({
    ...choiceOfKept(layout),
    keys: keysAfter(adoption, layout),
    ...choice,
  });

  const displaced = replaces && replaces.id !== id ? [replaces] : [];
  const isRewritten =
    before && (before.name !== layout.name || before.keymap !== layout.keymap);
  const isRedrawn = choice.board !== board || choice.fingers !== fingers;
  if (displaced.length === 0 && !isRewritten && !isRedrawn) return undefined;
  const restores = displaced.map((one) => deleteRecords("layouts", [one]));
  return () => {
    for (const restore of restores) restore();
    if (before) {
      const { name, keymap } = before;
      const revision = layout.revision + 1;
      keepCopies({ layouts: [{ ...layout, name, keymap, revision }] });
    } else deleteRecords("layouts", [layout]);
    if (inFirmware) setInFirmware(inFirmware, true);
    else forgetFirmware(id);
    changeSettings({ layout: inUse, language, keys, board, fingers });
    if (inUse === id) void showRenamed(id);
  };
}
