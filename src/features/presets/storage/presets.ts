import { FORMAT_VERSION } from "../../../core/history/version";
import { renamed } from "../../../core/records/named";
import { presetFormat, type Preset } from "../../../core/tests/preset";
import { freshId } from "../../../platform/chance";
import { chooseTest } from "../../../platform/storage/chosenTest";
import { keepCopies } from "../../../platform/storage/outbox";
import { profileId } from "../../../platform/storage/profiles";
import {
  deleteRecords,
  loadShelf,
  type Undo,
} from "../../../platform/storage/records";
import { changeSettings } from "../../../platform/storage/settings";
import { listed, type Listed } from "../model/presets";

export async function loadPresets(): Promise<Listed[]> {
  return listed((await loadShelf("presets", presetFormat)).values);
}

export function deletePreset(preset: Preset): Undo {
  return deleteRecords("presets", [preset]);
}

/** One that takes another's place is a new record, so that two computers' replacements are both kept. */
export function savePreset(
  content: Pick<Preset, "name" | "query" | "tags">,
  replaces?: Preset,
): Undo {
  const [id, profile] = [freshId(), profileId()];
  const preset: Preset = {
    ...content,
    version: FORMAT_VERSION,
    id,
    profile,
    revision: 0,
  };
  keepCopies({ presets: [preset] });
  const restore = replaces && deletePreset(replaces);
  return () => {
    deletePreset(preset);
    restore?.();
  };
}

export function renamePreset(preset: Preset, name: string): void {
  keepCopies({ presets: [renamed(preset, name)] });
}

export function openPreset({ query, tags }: Preset): void {
  if (tags !== undefined) changeSettings({ tags });
  chooseTest(`#/test?${query}`);
}
