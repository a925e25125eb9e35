// @vitest-environment jsdom
import { fireEvent, screen } from "@testing-library/react";
import { beforeEach, expect, vi } from "vitest";
import { fromCallback } from "xstate";
import { walkEveryPath } from "../../../app/testing/walk";
import { withoutPupil, type ClassChange } from "../model/classes";
import { NO_CLASS } from "../model/keptResult";
import { kept } from "../model/testing/teacher";
import { GradebookPage, rosterNews } from "../view/GradebookScreen";
import { gradebookMachine } from "./gradebook";
import type { GradebookEvent } from "./gradebookSetup";
import { bookWith, ELM, from, OAK } from "./testing/samples";

vi.mock("../../../play/typing/review/graphs", () => ({
  BarGraph: () => null,
  LineGraph: () => null,
}));

const inRoom = { ...kept(from("Cy")), filing: { class: NO_CLASS } };
const BOOK = bookWith(kept(from("Ben")), inRoom);
const stored: string[] = [];
const STORES: Record<string, string[]> = {
  chooseClass: ["rememberClass"],
  change: ["storeChange"],
  settle: ["settle"],
  addResults: ["addResults"],
  removeResults: ["removeResults"],
  "classForm.saved": ["storeChange", "rememberClass"],
  deleteClass: ["deleteClass"],
};

function doubleClick(text: string) {
  const button = screen.getByText(text);
  for (const detail of [1, 2]) fireEvent.click(button, { detail });
}
const pressing = (text: string) => () => doubleClick(text);

beforeEach(() => void (stored.length = 0));

walkEveryPath(
  gradebookMachine.provide({
    actors: { storedChanges: fromCallback(() => {}) },
    actions: Object.fromEntries(
      Object.values(STORES)
        .flat()
        .map((name) => [name, () => void stored.push(name)]),
    ),
  }),
  {
    inputs: [{ rosterNews }],
    events({
      value: { dialog },
      context: { book, sheet, pupil },
    }): GradebookEvent[] {
      if (!book || !sheet) return [];
      if (dialog === "pupil")
        return [
          {
            type: "change",
            how: (change: ClassChange) => withoutPupil(change, pupil!.row),
          },
        ];
      if (dialog !== "none")
        return [
          { type: "close" },
          { type: "askToDelete" },
          { type: "deleteClass", news: "" },
          { type: "classForm.saved", group: OAK },
        ];
      const results = book.results.filter((one) => one === inRoom);
      return [
        { type: "storedChanged" },
        { type: "chooseClass", id: ELM.id },
        { type: "settle", choices: [] },
        ...(
          ["editClass", "newClass", "printReport", "printCards"] as const
        ).map((type) => ({ type })),
        ...sheet.pupils
          .filter(({ isOnRoster }) => isOnRoster)
          .map((one) => ({ type: "openPupil", pupil: one }) as const),
        ...results.flatMap((): GradebookEvent[] => [
          { type: "addResults", results },
          { type: "removeResults", results, news: "" },
        ]),
      ];
    },
    outcomes: {
      loadBook: [{ output: BOOK }],
      seekStrays: [{ output: undefined }],
    },
    distinguish: ({ context }) => context.book === undefined,
    view: (gradebook) => <GradebookPage gradebook={gradebook} />,
    acts: {
      chooseClass: () =>
        void fireEvent.change(screen.getByLabelText("Class"), {
          target: { value: ELM.id },
        }),
      editClass: pressing("Name and roster"),
      newClass: pressing("New class"),
      printReport: pressing("Print a report"),
      printCards: pressing("Print resume cards"),
      openPupil: pressing("Ana Lopez"),
      change: pressing("Take them off the roster"),
      addResults: pressing("Add to the gradebook"),
      removeResults: pressing("Discard"),
      askToDelete: pressing("Delete the class"),
      deleteClass: pressing("Delete"),
      close: () => void fireEvent.click(screen.getByText(/^(Cancel|Close)$/)),
      "classForm.saved"() {
        fireEvent.change(screen.getByLabelText("Class name"), {
          target: { value: "5A" },
        });
        doubleClick("Save");
      },
    },
    check({ value }, { events }) {
      const last = events.at(-1)?.type ?? "";
      expect(stored).toEqual(events.flatMap(({ type }) => STORES[type] ?? []));
      if (last in STORES) expect(value.book).toBe("reading");
      // A change shows before it has been read back.
      if (last.endsWith("Results"))
        expect(screen.queryByText("Discard")).toBeNull();
      if (last === "change") expect(screen.queryByText("Ana Lopez")).toBeNull();
      expect(document.querySelector("dialog")?.ariaLabel).toBe(
        {
          none: undefined,
          classForm: "Class and roster",
          deleting: "Delete 5A?",
          pupil: "Ana Lopez",
          report: "Class report",
          cards: "Resume cards",
        }[value.dialog],
      );
    },
  },
);
