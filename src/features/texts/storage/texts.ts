import type { Form } from "../../../core/books/book";
import { bookOf, inForce } from "../../../core/books/forms";
import { hashOf } from "../../../core/hash";
import {
  bookmarkFormat,
  marked,
  type MarkedText,
} from "../../../core/history/bookmarks";
import {
  textBodyFormat,
  textFormat,
  type Chapter,
  type OwnText,
} from "../../../core/history/formats";
import { FORMAT_VERSION } from "../../../core/history/version";
import type { Passage } from "../../../core/typing/passage";
import { schemeTerms } from "../../../core/typing/script";
import { keepCopies } from "../../../platform/storage/outbox";
import { profileId } from "../../../platform/storage/profiles";
import {
  deleteRecords,
  loadOne,
  loadShelf,
  overAnyDeletion,
  type Undo,
} from "../../../platform/storage/records";

export interface OpenText extends MarkedText {
  readonly passage: Passage;
  readonly chapters?: readonly Chapter[];
  readonly origin?: Form & { readonly source: string };
}

async function loadForms(): Promise<MarkedText[]> {
  const [texts, bookmarks] = await Promise.all([
    loadShelf("texts", textFormat),
    loadShelf("bookmarks", bookmarkFormat),
  ]);
  const byText = new Map(bookmarks.values.map((one) => [one.id, one]));
  return texts.values.map((text) => marked(text, byText.get(text.id)));
}

/** The learner's texts, newest first. */
export async function loadTexts(): Promise<MarkedText[]> {
  return inForce(await loadForms()).sort((a, b) => b.addedAt - a.addedAt);
}

async function formsOf(id: string): Promise<MarkedText[]> {
  const all = await loadForms();
  const text = all.find((candidate) => candidate.id === id);
  return text ? all.filter((form) => bookOf(form) === bookOf(text)) : [];
}

async function opened(text: MarkedText): Promise<OpenText | undefined> {
  const body = await loadOne("textBodies", textBodyFormat, text.id);
  if (body === undefined) return undefined;
  const { passage, origin, chapters } = body;
  return { ...text, passage, origin, chapters };
}

/** The id of any form of a book leads to the one that was chosen last. */
export async function loadText(id: string): Promise<OpenText | undefined> {
  const [text] = inForce(await formsOf(id));
  return text && opened(text);
}

/** The same keys may stand for two native texts. */
function identityOf({ text, script }: Passage): string {
  return script ? text + schemeTerms(script) + script.pieces.join() : text;
}

export async function findText(
  passage: Passage,
): Promise<OpenText | undefined> {
  for (const text of await loadTexts()) {
    const found = text.length === passage.text.length && (await opened(text));
    if (found && identityOf(found.passage) === identityOf(passage))
      return { ...found, passage };
  }
  return undefined;
}

/** What an EPUB says of itself, beside its title. */
interface Edition {
  readonly author?: string;
  readonly chapters?: Chapter[];
  readonly next?: string;
}

/** Keeps a text. One that is or was kept, under any title, is found again with its place. */
export async function addText(
  title: string,
  passage: Passage,
  { author, chapters, next }: Edition = {},
): Promise<OpenText> {
  const found = await findText(passage);
  if (found) return found;

  const { length } = passage.text;
  // The same text has the same id on every computer, so their backups merge to one copy.
  const record = {
    version: FORMAT_VERSION,
    id: `${length}-${hashOf(identityOf(passage))}`,
  } as const;
  const text = await overAnyDeletion<OwnText>("texts", {
    ...record,
    profile: profileId(),
    title,
    ...(author && { author }),
    ...(next && { next }),
    length,
    place: 0,
    addedAt: Date.now(),
  });
  keepCopies({
    texts: [text],
    textBodies: [{ ...record, passage, ...(chapters && { chapters }) }],
  });
  return {
    ...marked(text, await loadOne("bookmarks", bookmarkFormat, text.id)),
    passage,
    chapters,
  };
}

/** Rounds typed from it keep their own copy of the part they reached. */
export async function removeText(id: string): Promise<Undo> {
  const forms = await formsOf(id);
  const [texts, bodies] = await Promise.all([
    Promise.all(forms.map((form) => loadOne("texts", textFormat, form.id))),
    Promise.all(
      forms.map((form) => loadOne("textBodies", textBodyFormat, form.id)),
    ),
  ]);
  return deleteRecords(
    "texts",
    texts.flatMap((text) => text ?? []),
    bodies.flatMap((body) => body ?? []),
  );
}
