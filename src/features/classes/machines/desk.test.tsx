// @vitest-environment jsdom
import { fireEvent, screen } from "@testing-library/react";
import { expect } from "vitest";
import { walkEveryPath } from "../../../app/testing/walk";
import { Refusal } from "../../../core/refusal";
import { Served, type Clerk } from "../view/Desk";
import { deskMachine } from "./desk";

const task = () => Promise.resolve(undefined);
const click = (name: string) => fireEvent.click(screen.getByText(name));
const twice = (name: string) => () =>
  screen.queryByText(name) !== null && void (click(name), click(name));

walkEveryPath(deskMachine, {
  inputs: [{ load: task }],
  events: [
    { type: "refresh" },
    { type: "open", dialog: "a form" },
    { type: "close" },
    { type: "do", task },
  ],
  outcomes: {
    load: [
      { output: "the class" },
      { error: new Refusal("unreached") },
      { error: new Refusal("forbidden") },
    ],
    doTask: [{ output: "cards" }, { error: new Refusal("disk-full") }],
  },
  distinguish: ({ context }) => [context.isStale, context.shown],
  view: (actor) => (
    <Served actor={actor}>
      {(value: string, clerk: Clerk<string>) => (
        <>
          <h1>{value}</h1>
          <button onClick={() => clerk.run(task)}>Do</button>
          <output>{clerk.dialog}</output>
          {clerk.notice}
        </>
      )}
    </Served>
  ),
  acts: {
    do: (event, now) => now.context.shown !== undefined && twice("Do")(),
  },
  check({ context, value }, { events, calls }) {
    const ends = events.filter(({ actorId }) =>
      actorId?.includes("working"),
    ).length;
    expect(calls.filter(([name]) => name === "doTask")).toHaveLength(
      ends + Number(value.task === "working"),
    );

    // A lost network leaves what was shown, and a refusal takes it away.
    const last = events.findLast(
      ({ actorId, error }) =>
        actorId?.includes("loading") && error?.reason !== "unreached",
    );
    expect(screen.queryByRole("heading")?.textContent).toBe(last?.output);
    expect(screen.queryAllByRole("alert")).toHaveLength(
      Number(Boolean(context.trouble ?? context.taskTrouble)),
    );
    if (events.at(-1)?.output === "cards")
      expect(context.isStale || value.data === "loading").toBe(true);
  },
});
