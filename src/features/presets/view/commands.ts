import { t } from "@lingui/core/macro";
import { isAmong } from "../../../core/tags/tags";
import { pathOf } from "../../../platform/address";
import { settings } from "../../../platform/storage/settings";
import { loadTags, putInForce } from "../../../platform/storage/tags";
import { closedPaths, type Command } from "../../../play/commands";
import { presetsHref } from "../../../play/tags/presetsHref";
import { loadPresets, openPreset } from "../storage/presets";

export async function presetCommands(): Promise<Command[]> {
  const [presets, tags] = await Promise.all([loadPresets(), loadTags()]);
  const isOnTest = /^\/test\b/.test(pathOf(location.hash));
  return [
    {
      name: t`Presets and tags`,
      words: t`save this test, rename, delete, new tag`,
      href: isOnTest ? presetsHref() : "#/presets",
    },
    ...presets.map(({ preset, name }): Command => ({
      kind: "test",
      name: t`Preset: ${name}`,
      isHidden: closedPaths.get().has("/test"),
      run: () => openPreset(preset),
    })),
    ...tags.map((tag): Command => {
      const [{ name }, isOn] = [tag, isAmong(tag, settings.get().tags)];
      return {
        kind: "setting",
        name: isOn ? t`Stop tagging rounds: ${name}` : t`Tag rounds: ${name}`,
        run: () => putInForce(tag, !isOn),
      };
    }),
  ];
}
