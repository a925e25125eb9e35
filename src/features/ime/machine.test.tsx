// @vitest-environment jsdom
import { fireEvent } from "@testing-library/react";
import { expect } from "vitest";
import { walkEveryPath } from "../../app/testing/walk";
import { imeMachine } from "./machine";

const finished = {
  type: "round.ended",
  round: { outcome: "finished" },
} as const;

walkEveryPath(imeMachine, {
  inputs: [
    {
      order: {
        language: "zh",
        mode: "words",
        amount: 2,
        list: 200,
        hasPunctuation: false,
      },
      words: ["你好"],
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
