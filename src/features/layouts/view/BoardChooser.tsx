import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { useMemo, useState, type ReactElement } from "react";
import { boardNamed, isMatrix } from "../../../core/boards/boards";
import { presetOf, type Preset } from "../../../core/boards/fingering";
import { boardFor, keymapOf, onBoard } from "../../../core/boards/onBoard";
import { isForAngleMod, otherTableFor } from "../../../core/boards/tables";
import { layoutNames } from "../../../core/content/layouts/layoutNames";
import type { Layout } from "../../../core/layouts/layout";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { Action } from "../../../ui/Action";
import { Check, Fields, Select } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { Aside } from "../../../ui/Page";
import { boardNames, presetNames } from "./boardNames";
import { BoardPicture } from "./BoardPicture";
import { choosePreset } from "./choosePreset";
import { FingerBoard } from "./FingerBoard";
import { layoutName } from "../../../i18n/layoutName";

interface BoardChooserProps {
  readonly layout: Layout;
  readonly onChooseLayout: (id: string) => void;
}

/** The layout in use, with the choice of its board and fingering. */
export function BoardChooser({
  layout,
  onChooseLayout,
}: BoardChooserProps): ReactElement {
  const { board, fingers, hands } = useAtom(settings);
  const [isFingering, setIsFingering] = useState(false);
  const [usual, drawn] = useMemo(
    () =>
      [
        onBoard(layout, { board, fingers: "" }),
        onBoard(layout, { board, fingers }),
      ] as const,
    [layout, board, fingers],
  );
  const inUse = boardFor(layout, board);
  const onMatrix = isMatrix(inUse);
  const hasKeymap = onMatrix && keymapOf(layout)?.board === inUse;
  const preset = presetOf(fingers, onMatrix);
  const presets: [Preset | "own", string][] = presetNames(onMatrix);
  const table = otherTableFor(layout.id, inUse);

  return (
    <>
      {isFingering ? (
        <FingerBoard
          {...{ usual, fingers }}
          onChange={(changed) => changeSettings({ fingers: changed })}
        />
      ) : (
        <BoardPicture drawn={drawn} />
      )}
      <Fields>
        <Select
          label={t`Board`}
          value={boardNamed(board) ?? ""}
          options={boardNames()}
          onChange={(chosen) => changeSettings({ board: chosen })}
        />
        <Select
          label={t`Fingering`}
          value={preset}
          options={
            preset === "own" ? [...presets, ["own", t`My own`]] : presets
          }
          onChange={(chosen) => {
            if (chosen !== "own") choosePreset(chosen, onMatrix);
          }}
        />
      </Fields>
      <Check
        label={t`Change a key’s finger on the picture`}
        isOn={isFingering}
        onChange={setIsFingering}
      />
      {table && (
        <Notice kind="news">
          {t`This layout’s authors arrange it differently for this board. That version has its own course and stars.`}{" "}
          <Action onClick={() => onChooseLayout(table)}>
            {t`Use ${{ name: layoutName(layoutNames[table] ?? table) }}`}
          </Action>
        </Notice>
      )}
      {!table && preset === "usual" && isForAngleMod(layout.id) && (
        <Aside>{t`This layout is meant for the angle mod’s fingering.`}</Aside>
      )}
      {onMatrix && !hasKeymap && (
        <Aside>{t`These layers and thumb keys are Keystride’s own suggestion. To see yours, open your QMK or VIA keymap below.`}</Aside>
      )}
      {hasKeymap && (
        <Aside>{t`Tick the box below only on a keyboard that lacks this keymap, such as a laptop’s.`}</Aside>
      )}
      {hands !== "both" && (onMatrix || preset !== "usual") && (
        <Aside>{t`One hand has its own fingering, and is shown on a board with staggered rows.`}</Aside>
      )}
    </>
  );
}
