// @vitest-environment jsdom
import { screen } from "@testing-library/react";
import { beforeEach, expect } from "vitest";
import { walkEveryPath } from "../app/testing/walk";
import { OfflineStatus } from "../features/settings/view/OfflineStatus";
import { offlineCopy, offlineMachine } from "./offlineCopy";

beforeEach(() => offlineCopy.set("filling"));

const done = [{ output: undefined }];

walkEveryPath(offlineMachine, {
  events: [],
  outcomes: {
    look: [undefined, "filling", "ready", "unavailable"].map((output) => ({
      output,
    })),
    register: [{ error: new DOMException("private", "SecurityError") }],
    copyIsWhole: done,
    controlIsTaken: done,
    controlChanges: done,
    keepWhatWasUsed: done,
    lookForRelease: [...done, { error: "gone" }],
  },
  view: () => <OfflineStatus />,
  check({ value }, { events, calls }) {
    const isFilling = events.some(({ output }) => output === "filling");
    const retries = events.filter(({ type }) =>
      /after.*registering/.test(type),
    );
    expect(calls.filter(([name]) => name === "register")).toHaveLength(
      isFilling ? retries.length + 1 : 0,
    );
    expect(screen.getByRole("status").textContent).toMatch(
      value === "ready" || calls.some(([name]) => name === "controlChanges")
        ? /works here with no network/
        : events.some(({ error }) => error instanceof DOMException)
          ? /No copy can be saved/
          : /saving a copy/,
    );
  },
});
