// @vitest-environment jsdom
import { fireEvent, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { show } from "../../../app/testing/show";
import { walkEveryPath } from "../../../app/testing/walk";
import { us } from "../../../core/content/layouts/us";
import { DEFAULT_SETTINGS } from "../../../core/history/settings";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { undoable } from "../../../platform/undo";
import { LayoutOffer, Offer } from "../view/LayoutOffer";
import { offerMachine } from "./offer";

vi.mock("../../../platform/storage/settings", async (original) => ({
  ...(await original<object>()),
  changeSettings: vi.fn(),
}));

beforeEach(() => {
  vi.clearAllMocks();
  localStorage.clear();
  undoable.set(undefined);
  settings.set({ ...DEFAULT_SETTINGS, layout: "fr" });
});

const press = (name: RegExp) => () =>
  void fireEvent.click(screen.getByText(name));
const CHANGES: Record<string, object> = {
  accept: { layout: "de" },
  goByPlace: { keys: "place" },
};
const REPLACEMENT = {
  choice: { layout: "de", language: "" },
  keyboard: { layout: us },
};

walkEveryPath(offerMachine, {
  events: [
    { type: "keysDiffer", sightings: new Map() },
    ...(["keysFit", "accept", "goByPlace", "decline"] as const).map((type) => ({
      type,
    })),
  ],
  outcomes: {
    layoutToOffer: [
      { output: ["de", "German"] },
      { output: ["de", "German", undefined, REPLACEMENT] },
      { output: undefined },
      { error: "offline" },
    ],
  },
  distinguish: ({ context }) => context.offered,
  view: (actor) => <Offer actor={actor} />,
  acts: {
    accept: press(/Use that/),
    goByPlace: press(/Keep mine/),
    decline: press(/No, thanks/),
  },
  check(_, { events }) {
    const types = events.map(({ type }) => type);
    expect(screen.queryByText("German") !== null).toBe(
      events.findLast(({ type }) => type !== "keysDiffer")?.output?.length ===
        2,
    );
    expect(vi.mocked(changeSettings).mock.calls.flat()).toEqual(
      events.flatMap(({ type, output }) =>
        output?.[3] ? { layout: "de" } : (CHANGES[type] ?? []),
      ),
    );
    expect(undoable.get() !== undefined).toBe(
      events.some(({ output }) => output?.[3]),
    );
    expect(localStorage.getItem("keystride:declined-layout")).toBe(
      types.includes("decline") ? '"de"' : null,
    );
  },
});

test("a layout is offered from the keys pressed, and not again once it is declined", async () => {
  const pressKeys = (keys: string) => {
    for (const key of keys)
      fireEvent.keyDown(window, {
        key,
        code: key === "z" ? "KeyY" : `Key${key.toUpperCase()}`,
      });
  };
  ownKeyboard.set({ layout: us });
  show(<LayoutOffer />);
  pressKeys("zebraon");
  await screen.findByText(/Your keys look like/, {}, { timeout: 20_000 });
  press(/No, thanks/)();
  pressKeys("t");
  await vi.dynamicImportSettled();
  expect(screen.queryByText(/Your keys look like/)).toBeNull();
});
