import { readSpelledKeymap } from "../../../core/boards/keymap";
import { isLanguage } from "../../../core/layouts/arrangement";
import { isTeachable } from "../../../core/layouts/ownId";
import { readRows } from "../../../core/layouts/rows";
import { Refusal } from "../../../core/refusal";
import { draftOf, languageFor, type Draft } from "../model/draft";
import { readKeymap } from "../model/keymap";
import { readKlc } from "../model/klc";
import {
  LARGEST_FILE,
  type FileLayout,
  type FileReason,
} from "../model/layoutFile";
import { readKeylayout } from "./keylayout";

/** Each format opens with ASCII, so UTF-16 has a zero in its first pair of bytes if it has no mark. */
function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0)
    return new TextDecoder("utf-16be").decode(bytes);
  const isUtf16 = first === 0xff || second === 0;
  return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
}

/** By what it holds, whatever it is called. */
function layoutIn(text: string): FileLayout | Refusal<FileReason> {
  if (text.trim() === "") return new Refusal({ code: "file-empty" });
  if (/^\s*[{[]\s*["{[\]}/]|"layers"/.test(text)) return readKeymap(text);
  if (/<keyboard\s/.test(text)) return readKeylayout(text);
  if (/^[ \t]*(KBD|SHIFTSTATE)\s/m.test(text)) return readKlc(text);
  const keys = readRows(text);
  return keys instanceof Refusal
    ? new Refusal({ code: "not-a-layout" })
    : { keys };
}

export async function readLayoutFile(
  file: File,
): Promise<Draft | Refusal<FileReason>> {
  if (file.size > LARGEST_FILE) return new Refusal({ code: "file-too-large" });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return new Refusal({ code: "file-unreadable" });
  const found = layoutIn(decoded(new Uint8Array(bytes)));
  if (found instanceof Refusal) return found;

  const { keys, keymap, isInFirmware, name = "", locale = "en" } = found;
  if (!isTeachable({ language: "xx", keys }))
    return new Refusal({ code: "few-letters" });
  const named = locale.split("-")[0] ?? "";
  const language = languageFor(keys, isLanguage(named) ? named : "xx");
  const title = name.trim() || file.name.replace(/\.\w+$/, "");
  const board = readSpelledKeymap(keymap)?.board;
  return {
    ...draftOf(title, { language, keys }),
    keymap,
    isInFirmware,
    brings: board && { board },
  };
}
