import { JSONParser, TokenType } from "@streamparser/json";
import { Refusal } from "../../../core/refusal";
import { opensAsBackup, readBackup } from "../model/backup";
import { readKeybr } from "../model/keybr";
import { readMonkeytype } from "../model/monkeytype";
import type { Parcel } from "../model/parcel";
import type { ImportReason } from "../model/reasons";
import { localDay } from "../../../platform/clock";

/** A backup has no limit. */
const MOST_MEGABYTES = 200;
const DEEPEST_NESTING = 32;
const OPENING_BYTES = 1024;

/** Known by their names, since none of them is text. */
const WRONG_KINDS: readonly (readonly [RegExp, ImportReason])[] = [
  [/\.(xls[xm]?|ods|numbers)$/i, { code: "is-workbook" }],
  [/\.(zip|gz|7z|rar)$/i, { code: "is-archive" }],
  [/\.(png|jpe?g|gif|webp|heic)$/i, { code: "is-picture" }],
  [/\.(pdf|docx?|odt|rtf|html?)$/i, { code: "is-document" }],
];
/** The CSV that Keystride itself gives: its last headings in English, or in any language a row's day, time and source. */
const ROUNDS_CSV =
  /Errors\W+Correct characters\W+Active seconds|^"?[\d./-]{6,10}"?[,;\t][^,;\t\n]{4,16}[,;\t]"?(Keystride|Monkeytype|keybr)"?[,;\t]/m;

const refuse = (reason: ImportReason): Refusal<ImportReason> =>
  new Refusal(reason);

const dayOf = (moment: number): string => localDay(new Date(moment));

/** It is streamed, because a backup can outgrow the longest string that a browser can hold. */
async function jsonIn(
  file: File,
  onProgress: (share: number) => void,
): Promise<unknown> {
  const parser = new JSONParser({ paths: ["$"] });
  let [json, depth, bytes]: [unknown, number, number] = [undefined, 0, 0];
  parser.onValue = ({ value }): void => void (json = value);
  parser.onToken = ({ token }): void => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET)
      depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET)
      depth--;
    if (depth > DEEPEST_NESTING) throw new RangeError();
  };
  const reader = file.stream().getReader();
  for (;;) {
    const { value: chunk } = await reader.read();
    if (chunk === undefined) break;
    try {
      parser.write(chunk);
    } catch {
      return refuse(
        depth > DEEPEST_NESTING
          ? { code: "too-deep", most: DEEPEST_NESTING }
          : { code: "json-damaged" },
      );
    }
    onProgress((bytes += chunk.length) / file.size);
  }
  return parser.isEnded ? json : refuse({ code: "json-cut-short" });
}

/** Reads and checks the whole of a file. It changes nothing. */
export async function readParcel(
  file: File,
  onProgress: (share: number) => void,
): Promise<Parcel | Refusal<ImportReason>> {
  const wrongKind = WRONG_KINDS.find(([name]) => name.test(file.name));
  if (wrongKind) return refuse(wrongKind[1]);
  const opening = await file.slice(0, OPENING_BYTES).text();
  if (file.size > MOST_MEGABYTES * 1_000_000 && !opensAsBackup(opening))
    return refuse({ code: "too-large", megabytes: MOST_MEGABYTES });
  if (file.size <= OPENING_BYTES && opening.trim() === "")
    return refuse({ code: "empty" });
  if (opening.includes("\0")) return refuse({ code: "not-utf8" });
  if (/#\/(assignment|result)\?/.test(opening) && !opensAsBackup(opening))
    return refuse({ code: "is-link" });
  if (ROUNDS_CSV.test(opening)) return refuse({ code: "is-rounds-csv" });

  if (!/^\s*(\{|\[\s*([[\]{"\d]|$))/.test(opening))
    return (
      readMonkeytype(await file.text(), dayOf) ??
      refuse({ code: "unknown-kind" })
    );

  const json = await jsonIn(file, onProgress);
  if (json instanceof Refusal) return json as Refusal<ImportReason>;
  return (
    readBackup(json) ??
    readKeybr(json, dayOf) ??
    refuse({ code: "unknown-json" })
  );
}
