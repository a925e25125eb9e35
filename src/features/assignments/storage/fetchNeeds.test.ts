// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { serveLayoutFiles } from "../../../app/testing/layoutFiles";
import { proseStep } from "../model/makeSteps";
import { assignmentOf } from "../model/testing/pupil";
import { fetchNeeds } from "./fetchNeeds";

test.each([
  ["ru", ["layouts/ru.json"]],
  ["fr", []],
] as const)(
  "on the US layout, a prose step in %s fetches %j ahead",
  async (language, files) => {
    const asked = serveLayoutFiles();
    const step = proseStep(
      { seconds: 60, form: "running", seed: "1", language },
      "Taxi.",
    );
    await fetchNeeds(assignmentOf("", { steps: [step] }));
    expect(asked).toEqual(files);
  },
);
