import type { OwnText } from "../../engine/history/formats";
import type { AnySave } from "../../engine/history/past";
import type { Passage } from "../../engine/typing/passage";
import { localNames, readLocal, removeLocal, writeLocal } from "./local";
import { isKnownProfile, profileId } from "./profiles";
import { reportFailure, storageTrouble } from "./trouble";

const RESCUED = "rescued:";

export interface OpenText extends OwnText {
  readonly passage: Passage;
}

/** Texts that the database would not take. They can still be typed while the page is open. */
export const refusedTexts: Map<string, OpenText> = new Map();

/** Rounds stay here until the database has them, so a refused write loses nothing. */
const unwritten = new Map<string, AnySave>();
const recovered = new WeakSet<AnySave>();
let writing: Promise<void> = Promise.resolve();

async function writeAll(): Promise<void> {
  // The database's code is not needed before the first key.
  const { writeSave } = await import("./writeSave");
  for (const [id, save] of [...unwritten]) {
    const isWanted = isKnownProfile(save.summary.profile);
    if (isWanted && !(await writeSave(save, recovered.has(save)))) return;
    if (unwritten.get(id) !== save) continue;
    unwritten.delete(id);
    removeLocal(RESCUED + id);
    if (unwritten.size === 0 && storageTrouble.get() === "refused") {
      storageTrouble.set(refusedTexts.size > 0 ? "text-refused" : undefined);
    }
  }
}

export function keep(save: AnySave): void {
  const { summary, bookmark } = save;
  const text = bookmark && refusedTexts.get(bookmark.text);
  if (text) refusedTexts.set(text.id, { ...text, place: bookmark.place });
  unwritten.set(summary.id, save);
  writing = writing.then(writeAll).catch(reportFailure);
}

/** The rounds that the database would not take, once every write so far has been tried. */
export async function refusedSaves(): Promise<AnySave[]> {
  await writing;
  return [...unwritten.values()].filter(
    ({ summary }) => summary.profile === profileId(),
  );
}

export async function forgetUnwritten(id: string): Promise<void> {
  await writing;
  unwritten.delete(id);
  removeLocal(RESCUED + id);
}

/** A database write begun as the page closes is lost; a synchronous one to localStorage is not. */
export function rescueUnwritten(): void {
  for (const [id, save] of unwritten) writeLocal(RESCUED + id, save);
}

async function writeRescued(names: readonly string[]): Promise<void> {
  const { anySaveFormat } = await import("../../engine/history/past");
  for (const save of names.flatMap(
    (name) => readLocal(name, anySaveFormat) ?? [],
  )) {
    recovered.add(save);
    unwritten.set(save.summary.id, save);
  }
  await writeAll();
}

export function recoverRescued(): void {
  const names = localNames(RESCUED);
  if (names.length > 0)
    writing = writing.then(() => writeRescued(names)).catch(reportFailure);
}
