import type { ActorRefFrom } from "xstate";
import { liveSheetOf } from "../model/liveSheet";
import { BOOK_SHELVES } from "../storage/book";
import { OpenBook } from "../storage/openBook";
import { gradebookSetup } from "./gradebookSetup";

/** The gradebook's screen: what is stored, each change to it, and the one dialog that is open over it. */
export const gradebookMachine = gradebookSetup.createMachine({
  id: "gradebook",
  context: ({ input }) => ({
    ...input,
    openBook: new OpenBook(),
    sheetOf: liveSheetOf(),
  }),
  invoke: [
    { id: "stage", src: "stage" },
    { src: "followBook", input: ({ context }) => context.openBook },
    { src: "storedChanges", input: BOOK_SHELVES },
  ],
  type: "parallel",
  states: {
    book: {
      // Each begins the reading again, so one that is older than a change is never shown.
      on: {
        storedChanged: ".reading",
        chooseClass: {
          target: ".reading",
          actions: { type: "rememberClass", params: ({ event }) => event.id },
        },
        change: { target: ".reading", actions: ["applyChange", "storeChange"] },
        settle: { target: ".reading", actions: "settle" },
        addResults: {
          target: ".reading",
          actions: ["addResults", "hideResults"],
        },
        removeResults: {
          target: ".reading",
          actions: ["removeResults", "hideResults"],
        },
      },
      initial: "reading",
      states: {
        reading: {
          invoke: {
            src: "loadBook",
            input: ({ context }) => context,
            onDone: {
              target: "current",
              actions: {
                type: "showBook",
                params: ({ event }) => event.output,
              },
            },
          },
        },
        current: {},
      },
    },
    strays: {
      initial: "waiting",
      states: {
        waiting: { always: { guard: "isShown", target: "seeking" } },
        seeking: {
          invoke: {
            src: "seekStrays",
            input: ({ context }) => context.openBook,
            onDone: { target: "sought", actions: "readAgain" },
          },
        },
        sought: {},
      },
    },
    dialog: {
      on: { close: ".none" },
      initial: "none",
      states: {
        none: {
          entry: "forgetForm",
          on: {
            editClass: { target: "classForm", actions: "editOpenClass" },
            newClass: { target: "classForm", actions: "editNewClass" },
            openPupil: { target: "pupil", actions: "notePupil" },
            printReport: "report",
            printCards: "cards",
          },
        },
        classForm: {
          on: {
            "classForm.saved": {
              target: "none",
              actions: [
                "applyForm",
                "storeChange",
                {
                  type: "rememberClass",
                  params: ({ event }) => event.group.id,
                },
                "readAgain",
              ],
            },
            askToDelete: { guard: "isClassStored", target: "deleting" },
          },
        },
        deleting: {
          on: {
            deleteClass: {
              target: "none",
              actions: ["deleteClass", "readAgain"],
            },
          },
        },
        pupil: { always: { guard: "isPupilGone", target: "none" } },
        report: {},
        cards: {},
      },
    },
  },
});

export type GradebookActor = ActorRefFrom<typeof gradebookMachine>;
