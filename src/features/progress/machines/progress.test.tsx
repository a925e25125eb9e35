// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { act, fireEvent, screen } from "@testing-library/react";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { show } from "../../../app/testing/show";
import { walkEveryPath } from "../../../app/testing/walk";
import { addDays } from "../../../core/days";
import { typed } from "../../../core/history/testing/rounds";
import { today } from "../../../platform/clock";
import { keepCopies, unwrittenOf } from "../../../platform/storage/outbox";
import { Progress, ProgressView } from "../view/Progress";
import { progressMachine } from "./progress";
import { NO_TAGS } from "../../../core/tags/tags";

vi.mock("../../../play/typing/review/graphs", () => ({
  LineGraph: () => null,
  BarGraph: () => null,
}));

const history = {
  values: [typed(today(), 100), typed(addDays(today(), -1), 100)],
  newer: 0,
  damaged: 1,
  book: NO_TAGS,
  course: { passed: 2, lessons: 70, stars: 5 },
};
const pageText = () => document.body.textContent;
const roundsShown = () =>
  document.querySelector("[data-stat=rounds]")?.getAttribute("value");

beforeEach(() => location.replace("#/progress"));

walkEveryPath(progressMachine, {
  events: ({ context }) => [
    { type: "counted", rounds: 1500 },
    { type: "storedChanged" },
    { type: "newDay", day: today() },
    ...(context.history
      ? ([
          { type: "filtered", filters: { period: "1" } },
          { type: "openReport" },
          { type: "closeReport" },
        ] as const)
      : []),
  ],
  distinguish: ({ context }) => context.history !== undefined,
  outcomes: { loadHistory: [{ output: history }] },
  view: (actor) => <ProgressView actor={actor} />,
  acts: {
    filtered() {
      fireEvent.change(screen.getByLabelText("Period"), {
        target: { value: "1" },
      });
      fireEvent(window, new Event("hashchange"));
    },
    openReport: () => fireEvent.click(screen.getByText("Print a report")),
    closeReport: () => fireEvent.click(screen.getByText("Close")),
  },
  check(now, { events, calls }) {
    const count = (...types: string[]) =>
      events.filter(({ type }) => types.includes(type)).length;
    const isRead = events.some(({ output }) => output);
    expect(calls).toHaveLength(1 + count("storedChanged", "newDay"));
    expect(pageText().includes("1,500 rounds so far")).toBe(
      !isRead && count("counted") > 0,
    );
    if (!isRead) return;
    expect(roundsShown()).toBe(count("filtered") > 0 ? "1" : "2");
    expect(pageText()).toContain("5 stars from 2 of 70 lessons");
    expect(pageText()).toContain("Left out: 1 damaged round.");
    expect(
      pageText().includes(
        "In the course, 2 of 70 lessons are passed, with 5 stars.",
      ),
    ).toBe(now.matches({ report: "open" }));
  },
});

test("after midnight the streak and the goal are the new day's", async () => {
  vi.useFakeTimers({ now: new Date("2027-03-02T23:59"), toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  keepCopies({
    rounds: [typed("2027-03-01", 100), typed("2027-03-02", 100, 0, 180)],
  });
  await unwrittenOf();
  function wakeAt(time: string) {
    vi.setSystemTime(new Date(time));
    act(() => void dispatchEvent(new Event("focus")));
  }
  show(<Progress />);
  await screen.findByText("2 days in a row", {}, { timeout: 10_000 });
  expect(pageText()).toContain("Today: 3 of");
  wakeAt("2027-03-03T00:00");
  expect(pageText()).toContain("Today: 0 of");
  wakeAt("2027-03-04T00:00");
  expect(pageText()).toContain("Start a streak today");
});
