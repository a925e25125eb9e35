import type { Chapter } from "../../../core/history/formats";
import { Refusal } from "../../../core/refusal";
import type { Passage } from "../../../core/typing/passage";
import type { SchemeName } from "../../../core/typing/script";
import { shortened, titleFrom } from "../../../core/typing/title";
import { listOf } from "../../../i18n/phrases";
import { unlessRefused } from "../../../platform/actors/refused";
import { readEpub } from "../files/epub";
import { volumesOf, type Manuscript } from "../model/manuscript";
import { passageOf } from "./books";
import { addText } from "./texts";

interface Volume {
  readonly passage: Passage;
  readonly chapters: Chapter[];
}

/** Setting a text changes its length, so each chapter is set by itself to learn where the next begins. */
async function typeset(
  { lines, headings }: Manuscript,
  scheme: SchemeName | undefined,
): Promise<Volume> {
  const passage = unlessRefused(await passageOf(lines.join("\n"), scheme));
  const chapters: Chapter[] = [];
  let [from, offset] = [0, 0];
  for (const { line, title, depth } of headings) {
    const before = await passageOf(lines.slice(from, line).join("\n"), scheme);
    if (!(before instanceof Refusal)) offset += before.text.length + 1;
    from = line;
    const start = passage.text.lastIndexOf("\n", offset) + 1;
    if (offset < passage.text.length)
      chapters.push({ start, title: shortened(title), depth });
  }
  return { passage, chapters };
}

/** Keeps every volume of a book, or throws a refusal and keeps none. Gives the id of the first that is unfinished. */
export async function addEpub(
  file: File,
  scheme: SchemeName | undefined,
): Promise<string> {
  const book = unlessRefused(await readEpub(file));
  const volumes: Volume[] = [];
  for (const volume of volumesOf(book))
    volumes.push(await typeset(volume, scheme));

  const name = book.title || file.name.replace(/\.k?epub.*/i, "");
  const author = shortened(listOf(book.authors)) || undefined;
  let id: string | undefined;
  let next: string | undefined;
  // The shelf has the newest first.
  for (const [at, { passage, chapters }] of [...volumes.entries()].reverse()) {
    const number = volumes.length > 1 ? ` (${at + 1}/${volumes.length})` : "";
    const title = (shortened(name) || titleFrom(passage)) + number;
    const kept = await addText(title, passage, { author, chapters, next });
    next = kept.id;
    if (id === undefined || kept.place < kept.length) id = kept.id;
  }
  return id ?? "";
}
