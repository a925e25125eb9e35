import { expect } from "@playwright/test";
import {
  assignmentOf,
  resultOf,
} from "../../src/features/assignments/model/testing/pupil";
import { classResults } from "../drivers/classResults";
import type { Learner } from "../drivers/learner";
import { button, handIn, paste, saveRoster } from "../drivers/school";
import type { Viewer } from "./viewer";

/** There are more kinds of step than one assignment holds. */
const STEPS_TO_ADD = 8;

export async function assignments(learner: Learner, viewer: Viewer) {
  const { page } = learner;
  // A window that fills the screen cannot be resized.
  await page.addInitScript(() =>
    Object.defineProperty(document, "fullscreenEnabled", { value: false }),
  );
  await page.goto("#/teach");
  await page.getByLabel("Text to type").fill("big bears");
  await page.getByLabel("Title", { exact: true }).fill("Bears");
  await button(page, "QR code").waitFor();
  await viewer.look("an assignment to share");
  await viewer.dialog("QR code");
  await viewer.dialog("Handout");
  const link = await page.getByLabel("Assignment link").inputValue();

  const adders = page
    .getByRole("group", { name: "Add a step" })
    .getByRole("button");
  const kinds = await adders.count();
  // The first kind is already there.
  for (let first = 1; first < kinds; first += STEPS_TO_ADD) {
    const count = Math.min(STEPS_TO_ADD, kinds - first);
    for (let kind = 0; kind < count; kind++)
      await adders.nth(first + kind).press("Enter");
    await viewer.look(`the editors from number ${first + 1}`);
    for (let kind = 0; kind < count; kind++)
      await button(page, "Remove step 2").press("Enter");
  }

  await page.goto(new URL(link).hash);
  await learner.typeShownText();
  await viewer.look("a task's result", "Finish");
  await button(page, "Finish").click();
  await viewer.look("handing in", "Hand in");
  const result = await handIn(page, "Ana");
  await viewer.look("handed in");
  await viewer.visit(new URL(result).hash.slice(2), "a result");

  await viewer.visit("teach/assignments", "kept assignments");
  for (const opener of [
    "Delete Bears",
    "Print the plan",
    "Print every week’s notes",
  ])
    await viewer.dialog(opener);
}

/** Two of the year's checks, between which there is growth. */
function checks() {
  return [1, 2].flatMap((check) =>
    ["Ana López", "Cy Young"].map((name) =>
      resultOf(
        name,
        assignmentOf("Big bears bump by the brook.", {
          id: `check.${check}.a`,
          title: `Check ${check}`,
        }),
        { gap: 600 / check, day: `2026-0${check}-05` },
      ),
    ),
  );
}

export async function gradebook({ page }: Learner, viewer: Viewer) {
  await saveRoster(page, "Ana López", "Ben Ng", "Cy Young", "Di", "ليلى حسن");
  await paste(page, ...classResults(), ...checks());
  await expect(button(page, "Print growth")).toBeVisible();
  await viewer.look("a full gradebook", "Who is this?");
  for (const opener of [
    "Name and roster",
    "Ana López",
    "Print a report",
    "Print resume cards",
    "Print growth",
  ])
    await viewer.dialog(opener, `the gradebook's ${opener}`);
  await viewer.visit(classResults()[3]!.slice(2), "a flagged result");
}
