import {
  assertEvent,
  assign,
  fromCallback,
  fromPromise,
  raise,
  setup,
  type EventObject,
} from "xstate";
import { stage } from "../../../platform/actors/stage";
import { freshAuthor, type Kept } from "../../../platform/storage/editing";
import {
  storedChanges,
  type StoredChanged,
} from "../../../platform/storage/watch";
import { offerUndo } from "../../../platform/undo";
import { changeOf, type ClassChange } from "../model/classes";
import {
  afterWrite,
  classWriteOf,
  withoutResults,
  type ClassWrite,
  type Gradebook,
} from "../model/gradebook";
import type { KeptResult } from "../model/keptResult";
import type { SchoolClass } from "../model/schoolClass";
import {
  pupilAgain,
  type Pupil,
  type Sheet,
  type sheetOf,
} from "../model/sheet";
import { addResults } from "../storage/addResults";
import {
  chooseClass,
  newClass,
  removeClass,
  removeResults,
  settleClass,
  writeClass,
} from "../storage/book";
import type { OpenBook } from "../storage/openBook";

interface GradebookContext {
  /** Says that a roster was saved with so many pupils renamed or taken off. */
  readonly rosterNews: (changed: number) => string;
  readonly openBook: OpenBook;
  /** It keeps its workings from one call to the next. */
  readonly sheetOf: typeof sheetOf;
  readonly book?: Gradebook;
  readonly sheet?: Sheet;
  /** The class in the form, as it was when that opened. */
  readonly edited?: Kept<SchoolClass>;
  readonly pupil?: Pupil;
  /** The last that was made to a class. */
  readonly change?: { readonly write: ClassWrite; readonly news?: string };
}

/** An event's `news` is shown with an offer to undo it. */
export type GradebookEvent =
  | StoredChanged
  | { type: "chooseClass"; id: string }
  | { type: "change"; how: (change: ClassChange) => ClassChange; news?: string }
  | {
      type: "settle";
      choices: readonly (readonly [field: string, value: unknown])[];
    }
  | { type: "addResults"; results: readonly KeptResult[] }
  | { type: "removeResults"; results: readonly KeptResult[]; news: string }
  | { type: "openPupil"; pupil: Pupil }
  | { type: "classForm.saved"; group: SchoolClass }
  | { type: "deleteClass"; news: string }
  | {
      type:
        | "editClass"
        | "newClass"
        | "askToDelete"
        | "printReport"
        | "printCards"
        | "close";
    };

function showing(
  book: Gradebook,
  context: GradebookContext,
): Partial<GradebookContext> {
  const { pupil } = context;
  const sheet = context.sheetOf(book.group, book.results, book);
  return { book, sheet, pupil: pupil && pupilAgain(sheet, pupil) };
}

function renamedOrGone({ before, group }: ClassWrite): number {
  const names = new Map(group.pupils.map(({ id, name }) => [id, name]));
  return before.pupils.filter(({ id, name }) => names.get(id) !== name).length;
}

function written(
  context: GradebookContext,
  write: ClassWrite,
  news: string | undefined,
): Partial<GradebookContext> {
  return context.book
    ? {
        ...showing(afterWrite(context.book, write), context),
        change: { write, news },
      }
    : {};
}

/** A change is shown before it is read back. So the next builds on it, and a second click finds its button gone. */
export const gradebookSetup = setup({
  types: {
    context: {} as GradebookContext,
    events: {} as GradebookEvent,
    input: {} as Pick<GradebookContext, "rosterNews">,
  },
  actors: {
    stage,
    storedChanges,
    followBook: fromCallback<EventObject, OpenBook>(({ input }) =>
      input.follow(),
    ),
    loadBook: fromPromise<Gradebook, GradebookContext>(({ input }) =>
      input.openBook.read(input.edited?.thing.id),
    ),
    seekStrays: fromPromise(({ input }: { input: OpenBook }) =>
      input.seekStrays(),
    ),
  },
  guards: {
    isShown: ({ context }) => context.book !== undefined,
    isPupilGone: ({ context }) => context.pupil === undefined,
    isClassStored: ({ context }) =>
      Boolean(context.edited?.record.versions.length),
  },
  actions: {
    rememberClass: (_, id: string) => chooseClass(id),
    storeChange: ({ context: { change } }) => {
      const undo = change && writeClass(change.write);
      if (undo && change.news) offerUndo(change.news, undo);
    },
    settle: ({ context: { book }, event }) => {
      assertEvent(event, "settle");
      if (book) settleClass(book, event.choices);
    },
    addResults: ({ context: { book }, event }) => {
      assertEvent(event, "addResults");
      if (book) addResults(book, event.results);
    },
    removeResults: ({ event }) => {
      assertEvent(event, "removeResults");
      offerUndo(event.news, removeResults(event.results));
    },
    deleteClass: ({ context: { book }, event }) => {
      assertEvent(event, "deleteClass");
      if (book) offerUndo(event.news, removeClass(book));
    },
    readAgain: raise({ type: "storedChanged" }),
    showBook: assign(({ context }, book: Gradebook) => showing(book, context)),
    hideResults: assign(({ context, event }) => {
      assertEvent(event, ["addResults", "removeResults"]);
      return context.book
        ? showing(withoutResults(context.book, event.results), context)
        : {};
    }),
    applyChange: assign(({ context, event }) => {
      assertEvent(event, "change");
      const { book } = context;
      if (!book) return {};
      const wanted = event.how(changeOf(book.group));
      return written(
        context,
        classWriteOf(book, wanted, freshAuthor()),
        event.news,
      );
    }),
    applyForm: assign(({ context, event }) => {
      assertEvent(event, "classForm.saved");
      const { book, edited, rosterNews } = context;
      if (!book || !edited) return {};
      const seen = { ...book, group: edited.thing, record: edited.record };
      const write = classWriteOf(seen, changeOf(event.group), freshAuthor());
      const changed = renamedOrGone(write);
      return written(
        context,
        write,
        changed > 0 ? rosterNews(changed) : undefined,
      );
    }),
    editOpenClass: assign({
      edited: ({ context: { book } }) =>
        book && { thing: book.group, record: book.record },
    }),
    editNewClass: assign({ edited: () => newClass("") }),
    forgetForm: assign({ edited: undefined }),
    notePupil: assign(({ event }) => {
      assertEvent(event, "openPupil");
      return { pupil: event.pupil };
    }),
  },
});
