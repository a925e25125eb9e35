import { t } from "@lingui/core/macro";
import {
  presetOf,
  withPreset,
  type Preset,
} from "../../../core/boards/fingering";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { offerUndo } from "../../../platform/undo";

/** Where it replaces a fingering that was made by hand, that can be undone. */
export function choosePreset(preset: Preset, onMatrix: boolean): void {
  const { fingers } = settings.get();
  changeSettings({ fingers: withPreset(fingers, onMatrix, preset) });
  if (presetOf(fingers, onMatrix) === "own")
    offerUndo(t`Your own fingering was replaced.`, () =>
      changeSettings({ fingers }),
    );
}
