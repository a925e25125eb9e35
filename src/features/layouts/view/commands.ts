import { t } from "@lingui/core/macro";
import { boardNamed, isMatrix } from "../../../core/boards/boards";
import { presetOf } from "../../../core/boards/fingering";
import { boardFor } from "../../../core/boards/onBoard";
import { otherTableFor } from "../../../core/boards/tables";
import { us } from "../../../core/content/layouts/us";
import { changeSettings, settings } from "../../../platform/storage/settings";
import type { Command } from "../../../play/commands";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { boardNames, presetNames } from "./boardNames";
import { choosePreset } from "./choosePreset";

export function layoutCommands(): Command[] {
  const { layout = us } = ownKeyboard.get() ?? {};
  const chosen = settings.get();
  const onMatrix = isMatrix(boardFor(layout, chosen.board));
  return [
    {
      name: t`Keyboard layout`,
      words: t`language Dvorak Colemak`,
      href: "#/layouts",
    },
    { name: t`Board, fingering and layers`, href: "#/layouts" },
    ...boardNames().map(([board, name]): Command => ({
      kind: "setting",
      name: t`Board: ${name}`,
      isCurrent: board === chosen.board,
      run(): void {
        changeSettings({ board });
        // That screen offers the table that is meant for this board.
        if (otherTableFor(layout.id, boardNamed(board)))
          location.assign("#/layouts");
      },
    })),
    ...presetNames(onMatrix).map(([preset, name]): Command => ({
      kind: "setting",
      name: t`Fingering: ${name}`,
      isCurrent: preset === presetOf(chosen.fingers, onMatrix),
      run: () => choosePreset(preset, onMatrix),
    })),
  ];
}
