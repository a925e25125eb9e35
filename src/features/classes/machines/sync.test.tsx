// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { screen } from "@testing-library/react";
import { beforeEach, expect, vi } from "vitest";
import { fromCallback } from "xstate";
import { walkEveryPath } from "../../../app/testing/walk";
import { Refusal } from "../../../core/refusal";
import { Visit } from "../view/frame/SignedIn";
import { syncMachine, syncStateOf } from "./sync";

const quiet = fromCallback(() => {});
const endVisit = vi.fn();
const failures = ["unreached", "disk-full", "signed-out"].map((reason) => ({
  error: new Refusal(reason),
}));

beforeEach(() => void endVisit.mockClear());

walkEveryPath(
  syncMachine.provide({
    actors: {
      attendance: quiet,
      localRecords: quiet,
      ownLine: quiet,
      obey: quiet,
      wayOut: quiet,
    } as never,
    actions: { endVisit, sayStillHere() {} },
  }),
  {
    inputs: [
      { id: "school-a", name: "Ana", role: "pupil", isOwn: false, visit: "v" },
    ],
    events: [
      { type: "stored", isMidRound: true },
      { type: "stored", isMidRound: false },
      { type: "newDay", day: "2026-03-05" },
      ...(
        [
          "changed",
          "classChanged",
          "connected",
          "dropped",
          "online",
          "used",
          "lapsed",
          "signOut",
        ] as const
      ).map((type) => ({ type })),
    ],
    outcomes: {
      arrive: [{ output: undefined }, ...failures],
      fetchTimetable: [{ output: undefined }, ...failures],
      exchange: [
        ...[true, false].map((hasMore) => ({
          output: { hasMore, turnedDown: 0 },
        })),
        ...failures,
      ],
    },
    distinguish: ({ context }) => [context.isBehind, context.isMidRound],
    view: (sync) => <Visit sync={sync}>Her records</Visit>,
    check(now, { events }) {
      const isOver = events.some(
        ({ type, error }) =>
          type === "signOut" ||
          type === "lapsed" ||
          error?.reason === "signed-out",
      );
      const isConfirmed = events.some(
        (event) => event.actorId?.includes("arriving") && "output" in event,
      );
      expect(screen.queryByText("Her records") !== null).toBe(
        isConfirmed && !isOver,
      );
      expect(endVisit.mock.calls.length > 0).toBe(isOver);
      if (syncStateOf(now) !== "saved") return;

      // It says so only after an exchange that began later than the last write, and left nothing over.
      const ends = events.filter(({ actorId }) =>
        actorId?.includes("exchanging"),
      );
      expect(ends.at(-1)).toMatchObject({ output: { hasMore: false } });
      const since = events.slice(events.indexOf(ends.at(-1)!));
      expect(since.map(({ type }) => type)).not.toContain("stored");
      expect(now.context.isBehind).toBe(false);
    },
  },
);
