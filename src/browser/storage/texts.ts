import { hashOf } from "../../engine/hash";
import { FORMAT_VERSION } from "../../engine/history/version";
import {
  textBodyFormat,
  textFormat,
  type OwnText,
} from "../../engine/history/formats";
import { read, readAll } from "../../engine/history/read";
import { schemeTerms } from "../../engine/typing/script";
import type { Passage } from "../../engine/typing/passage";
import { allOf, withDatabase } from "./database";
import { profileId } from "./profiles";
import { refusedSaves, refusedTexts, type OpenText } from "./outbox";

/** The learner's texts, newest first. */
export async function loadTexts(): Promise<OwnText[]> {
  const bookmarks = (await refusedSaves()).flatMap(
    ({ bookmark }) => bookmark ?? [],
  );
  const stored =
    (await withDatabase((database) =>
      database.getAll("texts", allOf(profileId())),
    )) ?? [];
  return [...readAll(textFormat, stored).values, ...refusedTexts.values()]
    .map((text) => ({
      ...text,
      place:
        bookmarks.findLast((bookmark) => bookmark.text === text.id)?.place ??
        text.place,
    }))
    .sort((a, b) => b.addedAt - a.addedAt);
}

async function loadPassage(id: string): Promise<Passage | undefined> {
  if (refusedTexts.has(id)) return refusedTexts.get(id)?.passage;
  const stored = await withDatabase((database) =>
    database.get("textBodies", [profileId(), id]),
  );
  return read(textBodyFormat, stored)?.passage;
}

export async function loadText(id: string): Promise<OpenText | undefined> {
  const text = (await loadTexts()).find((candidate) => candidate.id === id);
  const passage = await loadPassage(id);
  return text && passage && { ...text, passage };
}

/** The same keys may stand for two native texts. */
function identityOf(passage: Passage | undefined): string {
  const { text = "", script } = passage ?? {};
  return script ? text + schemeTerms(script) + script.pieces.join() : text;
}

/** Keeps a text. One that is already kept, under any title, is found again with its place. */
export async function addText(
  title: string,
  passage: Passage,
): Promise<OpenText> {
  const { length } = passage.text;
  const identity = identityOf(passage);
  for (const text of await loadTexts()) {
    const isSame =
      text.length === length &&
      identityOf(await loadPassage(text.id)) === identity;
    if (isSame) return { ...text, passage };
  }

  // The same text has the same id on every computer, so their backups merge to one copy.
  const record = {
    version: FORMAT_VERSION,
    id: `${length}-${hashOf(identity)}`,
  } as const;
  const addedAt = Date.now();
  const text: OwnText = {
    ...record,
    profile: profileId(),
    title,
    length,
    place: 0,
    addedAt,
  };
  const key = [text.profile, text.id];
  const written = await withDatabase(async (database) => {
    const transaction = database.transaction(
      ["texts", "textBodies"],
      "readwrite",
    );
    await Promise.all([
      transaction.done,
      transaction.objectStore("textBodies").put({ ...record, passage }, key),
      transaction.objectStore("texts").put(text, key),
    ]);
    return true;
  });
  if (!written) refusedTexts.set(text.id, { ...text, passage });
  return { ...text, passage };
}

/** Rounds typed from it keep their own copy of the part they reached. */
export async function removeText(id: string): Promise<void> {
  if (refusedTexts.delete(id)) return;
  await withDatabase(async (database) => {
    await database.delete("texts", [profileId(), id]);
    await database.delete("textBodies", [profileId(), id]);
  });
}
