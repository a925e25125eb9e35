import { plural, t } from "@lingui/core/macro";
import { isTeachable, lettersLacking } from "../../../core/layouts/ownId";
import type { RowLength } from "../../../core/layouts/placeRows";
import { LONGEST_ROWS, type RowsReason } from "../../../core/layouts/rows";
import { listOf } from "../../../i18n/phrases";
import { explainCommon } from "../../../i18n/refusals";
import { lettersDoubled, type Draft } from "../model/draft";
import { LARGEST_FILE, type FileReason } from "../model/layoutFile";

function explainLength({ row, count, least, most }: RowLength): string {
  switch (row) {
    case "number":
      return t`The number row needs ${least} to ${plural(most, { one: "# key", other: "# keys" })}, and has ${count}.`;
    case "top":
      return t`The top row needs ${least} to ${plural(most, { one: "# key", other: "# keys" })}, and has ${count}.`;
    case "home":
      return t`The home row needs ${least} to ${plural(most, { one: "# key", other: "# keys" })}, and has ${count}.`;
    case "bottom":
      return t`The bottom row needs ${least} to ${plural(most, { one: "# key", other: "# keys" })}, and has ${count}.`;
  }
}

function explainRows(reason: RowsReason): string {
  switch (reason.code) {
    case "row-length":
      return explainLength(reason);
    case "rows-count":
      return plural(
        { count: reason.count },
        {
          one: "This is # row of keys. Write three, or four with the numbers, each on its own line.",
          other:
            "These are # rows of keys. Write three, or four with the numbers, each on its own line.",
        },
      );
    case "rows-too-long":
      return t`This is longer than the limit of ${plural({ limit: LONGEST_ROWS }, { one: "# character", other: "# characters" })}. Paste only the rows of keys.`;
  }
}

/** What keeps a draft from being used, if anything. */
export function faultIn(draft: Draft): string | undefined {
  if (draft.misread) return explainRows(draft.misread);
  if (isTeachable(draft)) return undefined;
  const lacking = listOf(lettersLacking(draft));
  const doubled = listOf(lettersDoubled(draft.keys));
  if (lacking === "") return t`This layout has too few letters for a course.`;
  return doubled
    ? t`No key types ${lacking}, and more than one types ${doubled}. English needs a key for each letter.`
    : t`No key types ${lacking}. English needs a key for each letter: add any that is missing to the end of the top or the home row.`;
}

export function explainFile(reason: FileReason): string {
  switch (reason.code) {
    case "file-unreadable":
      return explainCommon({ code: reason.code });
    case "file-empty":
      return t`This file is empty. Save the layout again, and open that.`;
    case "file-too-large":
      return t`This file is larger than the limit of ${{ limit: LARGEST_FILE / 1e6 }} MB, so it is not a layout.`;
    case "not-a-layout":
      return t`This is not a layout file that Keystride knows. Open a Windows .klc, a macOS .keylayout, or a QMK or VIA keymap in JSON. Unpack a .zip or a .bundle first.`;
    case "few-letters":
      return t`This file has too few letters on its keys for a course. In a keymap, only keycodes such as KC_A are read.`;
    case "klc-cut-short":
      return t`This .klc file is cut short: it needs SHIFTSTATE, LAYOUT and ENDKBD. Save it again from Keyboard Layout Creator.`;
    case "klc-line":
      return t`Line ${{ line: reason.line }} of this .klc file is not a key’s scan code, name and characters. Mend it, or save the file again.`;
    case "keylayout-damaged":
      return t`This .keylayout file is damaged or cut short: its XML or its key maps cannot be read. Save it again.`;
    case "json-damaged":
      return t`This file is not valid JSON: it is damaged or cut short. Export the keymap again.`;
    case "keymap-without-layers":
      return t`This JSON file has no layers of keys. Export the keymap from QMK Configurator or save it from VIA, and not the keyboard’s definition.`;
    case "keymap-rows-unclear":
      return t`A keymap does not say where its rows end, and this board’s could not be worked out. Type its three rows of letters instead.`;
  }
}
