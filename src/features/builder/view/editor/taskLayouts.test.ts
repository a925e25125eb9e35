// @vitest-environment jsdom
import { expect, test } from "vitest";
import { serveLayoutFiles } from "../../../../app/testing/layoutFiles";
import { layoutOf as shipped } from "../../../../core/content/layouts/testing/shipped";
import { ownKeyboard } from "../../../../play/typing/ownKeyboard";
import { tasksOf } from "../../../assignments/model/assignment";
import type { Step } from "../../../assignments/model/steps";
import { assignmentOf } from "../../../assignments/model/testing/pupil";
import { layoutOf, untypeableIn } from "./taskLayouts";

serveLayoutFiles();

const text = { kind: "text", title: "", text: "été" } as const;
const timed = {
  kind: "test",
  seconds: 9,
  language: "fr",
  text: "été",
} as const;
const laid = (layout: string): Step => ({
  ...text,
  kind: "layout",
  layout,
  byPlace: false,
  lessons: [],
});

test.each<[string, Step, string]>([
  ["us", timed, "fr"],
  ["ca", timed, "ca"],
  ["fr", text, "fr"],
  ["fr", laid("us@fr"), "us"],
  ["us", laid("ch"), "ch"],
  ["fr", { kind: "course", minutes: 5 }, "fr"],
])(
  "for a teacher on %s, %j is shown on %s, which can type it",
  async (own, step, id) => {
    ownKeyboard.set({ layout: shipped(own) });
    const tasks = tasksOf(assignmentOf("", { steps: [step] }));
    expect((await layoutOf(tasks[0])).id).toBe(id);
    expect([...(await untypeableIn(tasks))]).toEqual([]);
  },
);
