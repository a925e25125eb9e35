// @vitest-environment jsdom
import { fireEvent, screen } from "@testing-library/react";
import { expect } from "vitest";
import { createMachine, fromCallback } from "xstate";
import { appMachine } from "./machine";
import { rescueMachine } from "./rescue";
import { RescueButton } from "./StorageNotice";
import { walkEveryPath } from "./testing/walk";

const idle = createMachine({}) as never;

walkEveryPath(
  // The walk runs beneath a root, so this copy must not claim its children's names.
  createMachine(
    {
      ...appMachine.config,
      invoke: appMachine.root.invoke.map(({ id, src }) => ({ id, src })),
    } as never,
    appMachine.provide({
      actors: {
        saving: idle,
        person: idle,
        language: idle,
        pageClosing: fromCallback(() => {}),
      },
      guards: { isBuilt: () => true },
    }).implementations as never,
  ),
  {
    events: [],
    outcomes: { fetchOffline: [{ output: idle }, { error: "offline" }] },
    check({ children }, { events, calls }) {
      expect(calls).toHaveLength(
        events.filter(({ type }) => type.includes("lull")).length,
      );
      expect(Object.keys(children)).toEqual(
        expect.arrayContaining(["today", "saving", "person", "stage"]),
      );
      expect("offline" in children).toBe(events.some(({ output }) => output));
    },
  },
);

walkEveryPath(rescueMachine, {
  events: [{ type: "download" }],
  outcomes: { downloadUnsaved: [{ output: undefined }, { error: "refused" }] },
  view: (actor) => <RescueButton actor={actor} />,
  acts: {
    download() {
      for (const detail of [1, 2])
        fireEvent.click(screen.getByRole("button"), { detail });
    },
  },
  check(_, { events, calls }) {
    expect(calls).toHaveLength(
      events.filter(({ type }) => type === "download").length,
    );
  },
});
