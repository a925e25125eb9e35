// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { act, fireEvent, screen } from "@testing-library/react";
import { beforeEach, expect, vi } from "vitest";
import { walkEveryPath } from "../../../app/testing/walk";
import { Refusal } from "../../../core/refusal";
import { ms } from "../../../core/time";
import type { SetGame } from "../../../play/game/setGame";
import { FIRST_GO } from "../../../core/history/guests";
import { goKey } from "../model/goes";
import { assignmentOf, resultOf } from "../model/testing/pupil";
import { openGo } from "../storage/openGo";
import { sign } from "../storage/signatures";
import { AssignmentPages } from "../view/AssignmentPages";
import { assignmentMachine } from "./assignment";

vi.mock("../storage/signatures", { spy: true });
// A game that is over as soon as it is shown.
vi.mock("../../../play/game/pages", async (original) => {
  const tallyOf = () => ({ attempts: 1, errors: 0, score: 1 });
  const round = { plan: { game: { tallyOf } }, clock: { banked: 1000 } };
  const Task = ({ caption, ending }: SetGame) => (
    <>
      <p>{caption}</p>
      {ending(round as never).children}
    </>
  );
  return { ...(await original<object>()), pageOfStep: () => ({ Task }) };
});

const step = { kind: "garden", text: "start", isUntimed: true } as const;
const assignment = assignmentOf("", { steps: [step, step] });
const workWith = (isDone: boolean) =>
  [0, 1].map(() => ({
    isDone,
    tries: Number(isDone),
    counted: [],
    active: ms(0),
  }));
const earlier = {
  goes: [{ id: "bens", rounds: [], work: workWith(false) }],
  signatures: new Map([[goKey(assignment, "bens"), "Ben"]]),
};
const submission = {
  draft: resultOf("", assignmentOf("ab")),
  sender: { name: "", isOwner: () => true },
};

const press = (text: string) => void fireEvent.click(screen.getByText(text));
const sees = (text: string | RegExp) => screen.queryByText(text) !== null;

let callsBefore = 0;

beforeEach(() => {
  vi.clearAllMocks();
  history.replaceState(null, "");
});

walkEveryPath(assignmentMachine, {
  inputs: [
    { assignment, openGo: undefined },
    { assignment, openGo: "bens" },
  ],
  events: ({ context: { page } }) => [
    { type: "carryOn", go: "bens" },
    { type: "startAfresh" },
    { type: "linkReopened" },
    { type: "round.ended" },
    { type: "online" },
    { type: "next" },
    ...(page ? ([{ type: "notMine" }] as const) : []),
    ...(page?.kind === "overview"
      ? ([{ type: "openTask", task: 1, isFresh: false }] as const)
      : page
        ? ([{ type: "showSteps" }, { type: "sign", name: "Cy" }] as const)
        : []),
  ],
  outcomes: {
    fetchNeeds: [{ output: undefined }],
    loadEarlierWork: [
      { output: { ...earlier, goes: [] } },
      { output: earlier },
    ],
    loadProgress: [false, true].map((isDone) => ({
      output: { work: workWith(isDone) },
    })),
    planTask: [
      { output: { index: 0, step, filing: {} } },
      { output: new Refusal({ code: "layout-unfetched", layout: "fr" }) },
    ],
    loadSubmission: [{ output: submission }],
  },
  view: (actor) => <AssignmentPages actor={actor} />,
  acts: {
    carryOn: () => press("Yes, carry on"),
    startAfresh: () => press("No, start afresh"),
    linkReopened: () =>
      void act(() =>
        dispatchEvent(new PopStateEvent("popstate", { state: null })),
      ),
    next() {
      press("Next step");
      press("Next step");
    },
    openTask() {
      fireEvent.click(screen.getByLabelText(/: step 2$/));
      fireEvent.click(screen.getByLabelText(/: step 1$/));
    },
    showSteps: () => press("All steps"),
    sign() {
      press("Who are you?");
      fireEvent.change(screen.getByLabelText("Your name"), {
        target: { value: " Cy " },
      });
      press("It is mine");
    },
    notMine(_, { context }) {
      if (context.page?.kind === "overview") return press("Not your work?");
      fireEvent.click(document.querySelector("[data-fades] button")!);
      press("Not my work");
    },
  },
  check(snapshot, { events, calls }) {
    const { go, choice } = snapshot.context;
    const isIn = (pupil: unknown) => snapshot.matches({ pupil } as never);
    const isAt = (ready: string) => isIn({ working: { ready } });
    const last = events.at(-1)?.type;
    const callsOf = (name: string) =>
      calls.filter(([actor]) => actor === name).map(([, input]) => input);

    expect(sees(/worked on this at this computer/)).toBe(isIn("asking"));
    if (isIn("looking")) expect(document.body.textContent).toBe("");
    if (isAt("task")) expect(sees("Step 1 of 2")).toBe(true);
    if (isAt("unfetched"))
      expect([sees(/fr could not be fetched/), sees("All steps")]).toEqual([
        true,
        true,
      ]);
    if (isAt("overview"))
      expect([sees("2. Word Garden"), sees("Hand in")]).toEqual([true, true]);

    // A reload comes back to this work, and to no other.
    expect(openGo()).toBe(isIn("working") ? go : undefined);
    if (last === "carryOn")
      expect(callsOf("loadProgress").at(-1)).toEqual({
        assignment,
        go: "bens",
      });
    if (last === "startAfresh" || last === "notMine")
      expect([FIRST_GO, "bens"]).not.toContain(go);
    if (last === "openTask") expect(choice).toMatchObject({ task: 1 });
    if (last === "sign")
      expect(vi.mocked(sign).mock.calls).toEqual([
        [goKey(assignment, go), "Cy"],
      ]);
    if (last === "next" || last === "round.ended")
      expect(calls.length).toBe(callsBefore + 1);
    callsBefore = calls.length;
  },
});
