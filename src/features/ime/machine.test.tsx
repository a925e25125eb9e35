// @vitest-environment jsdom
import { fireEvent } from "@testing-library/react";
import { expect } from "vitest";
import { walkEveryPath } from "../../app/testing/walk";
import { imeMachine } from "./machine";
import { contentFor } from "./model/content";

const finished = {
  type: "round.ended",
  round: { outcome: "finished" },
} as const;

walkEveryPath(imeMachine, {
  inputs: [
    {
      deal: () =>
        contentFor(
          {
            language: "zh",
            mode: "words",
            amount: 2,
            list: 200,
            hasPunctuation: false,
          },
          ["你好"],
          1,
        ),
      filing: { title: "Test" },
    },
  ],
  events: [
    { type: "again" },
    finished,
    { type: "round.ended", round: { outcome: "interrupted" } },
  ],
  check(snapshot) {
    expect(snapshot.context.plan.setup.text).toBe("你好 你好");
    expect(fireEvent.keyDown(document.body, { key: "Enter" })).toBe(
      snapshot.matches("open"),
    );
  },
});
