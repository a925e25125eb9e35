import { t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import { onBoard } from "../../../core/boards/onBoard";
import { layoutOfArrangement } from "../../../core/layouts/arrangement";
import { Check } from "../../../ui/Field";
import { keymapFor, type Draft } from "../model/draft";
import { BoardPicture } from "./BoardPicture";

interface BroughtBoardProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** The board that came with a file or a link. */
export function BroughtBoard({
  draft,
  onChange,
}: BroughtBoardProps): ReactElement {
  const drawn = useMemo(
    () =>
      onBoard(
        { ...layoutOfArrangement("", "", draft), keymap: keymapFor(draft) },
        { board: "", fingers: "", ...draft.brings },
      ),
    [draft],
  );
  return (
    <>
      <Check
        label={t`Also use the board and fingering that come with it`}
        isOn={!draft.keepsOwnBoard}
        onChange={(isOn) => onChange({ ...draft, keepsOwnBoard: !isOn })}
      />
      {!draft.keepsOwnBoard && <BoardPicture drawn={drawn} />}
    </>
  );
}
