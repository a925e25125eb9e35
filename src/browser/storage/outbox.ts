import {
  saveFormat,
  type OwnText,
  type Save,
} from "../../engine/history/formats";
import type { Passage } from "../../engine/typing/passage";
import { withDatabase } from "./database";
import { localNames, readLocal, removeLocal, writeLocal } from "./local";
import { storageTrouble } from "./trouble";
import { writeSave } from "./writeSave";

const RESCUED = "rescued:";

export interface OpenText extends OwnText {
  readonly passage: Passage;
}

/** Texts that the database would not take. They can still be typed while the page is open. */
export const refusedTexts: Map<string, OpenText> = new Map();

/** Rounds stay here until the database has them, so a refused write loses nothing. */
const unwritten = new Map<string, Save>();
const recovered = new WeakSet<Save>();
let writing: Promise<void> = Promise.resolve();

async function writeAll(): Promise<void> {
  for (const [id, save] of [...unwritten]) {
    const isLate = recovered.has(save);
    if (!(await withDatabase((database) => writeSave(database, save, isLate))))
      return;
    if (unwritten.get(id) !== save) continue;
    unwritten.delete(id);
    removeLocal(RESCUED + id);
    if (unwritten.size === 0 && storageTrouble.get() === "refused") {
      storageTrouble.set(refusedTexts.size > 0 ? "text-refused" : undefined);
    }
  }
}

export function keep(save: Save): void {
  const { summary, bookmark } = save;
  const text = bookmark && refusedTexts.get(bookmark.text);
  if (text) refusedTexts.set(text.id, { ...text, place: bookmark.place });
  unwritten.set(summary.id, save);
  writing = writing.then(writeAll);
}

/** The rounds that the database would not take, once every write so far has been tried. */
export async function refusedSaves(): Promise<Save[]> {
  await writing;
  return [...unwritten.values()];
}

/** A database write begun as the page closes is lost; a synchronous one to localStorage is not. */
export function rescueUnwritten(): void {
  for (const [id, save] of unwritten) writeLocal(RESCUED + id, save);
}

export function recoverRescued(): void {
  const saves = localNames(RESCUED).flatMap(
    (name) => readLocal(name, saveFormat) ?? [],
  );
  for (const save of saves) {
    recovered.add(save);
    keep(save);
  }
}
