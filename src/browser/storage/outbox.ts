import { saveFormat, type Save } from "../../engine/history/formats";
import { withDatabase } from "./database";
import { localNames, readLocal, removeLocal, writeLocal } from "./local";
import { storageTrouble } from "./trouble";
import { writeSave } from "./writeSave";

const RESCUED = "rescued:";

/** Rounds stay here until the database has them, so a refused write loses nothing. */
const unwritten = new Map<string, Save>();
let writing: Promise<void> = Promise.resolve();

async function writeAll(): Promise<void> {
  for (const [id, save] of [...unwritten]) {
    if (!(await withDatabase((database) => writeSave(database, save)))) return;
    if (unwritten.get(id) !== save) continue;
    unwritten.delete(id);
    removeLocal(RESCUED + id);
    if (unwritten.size === 0 && storageTrouble.get() === "refused")
      storageTrouble.set(undefined);
  }
}

export function keep(save: Save): void {
  unwritten.set(save.summary.id, save);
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
  // Oldest first, so that a text's place is the one from its latest round.
  saves.sort((a, b) => a.summary.startedAt - b.summary.startedAt).forEach(keep);
}
