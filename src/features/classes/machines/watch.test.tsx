// @vitest-environment jsdom
import { screen } from "@testing-library/react";
import { expect } from "vitest";
import { fromCallback } from "xstate";
import { walkEveryPath } from "../../../app/testing/walk";
import { Tiles } from "../view/class/Tiles";
import { watchMachine } from "./watch";

const page = {
  id: "c",
  pupils: ["Ana", "Ben"].map((name) => ({ id: name, name, rounds: 1 })),
} as never;

walkEveryPath(
  watchMachine.provide({ actors: { line: fromCallback(() => {}) } }),
  {
    inputs: ["c"],
    events: [
      { type: "connected" },
      { type: "dropped" },
      {
        type: "news",
        news: {
          kind: "doings",
          doings: { Ben: { presence: "stuck", key: "q" } },
        },
      },
      {
        type: "news",
        news: { kind: "rounds", pupil: "Ana", rounds: 2, isEnded: true },
      },
    ],
    view: (watch) => (
      <Tiles
        page={page}
        clerk={{} as never}
        watch={watch}
        isProjected={false}
      />
    ),
    check(_, { events }) {
      // Nothing from before a drop is shown as if it were still true.
      const since = events.slice(
        events.findLastIndex(({ type }) => type === "dropped") + 1,
      );
      const heard = (kind: string) =>
        since.some(({ news }) => news?.kind === kind);
      const ana = {
        name: "Ana",
        presence: "off",
        rounds: heard("rounds") ? "2" : "1",
      };
      const ben = {
        name: "Ben",
        presence: heard("doings") ? "stuck" : "off",
        rounds: "1",
      };
      expect(
        screen.getAllByTestId("pupil").map(({ dataset }) => ({ ...dataset })),
      ).toMatchObject(heard("doings") ? [ben, ana] : [ana, ben]);
    },
  },
);
