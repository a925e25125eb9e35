// @vitest-environment jsdom
import { expect } from "vitest";
import { walkEveryPath } from "../../../app/testing/walk";
import { leaversMachine } from "./leavers";

walkEveryPath(leaversMachine, {
  events: [{ type: "online" }],
  outcomes: { seeOff: [{ output: true }, { output: false }] },
  check({ value }, { events, calls }) {
    const ends = events.filter((event) => "output" in event);
    expect(value === "gone").toBe(ends.at(-1)?.output === false);
    expect(calls).toHaveLength(ends.length + Number(value === "sending"));
  },
});
