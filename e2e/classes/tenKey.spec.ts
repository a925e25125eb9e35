import { expect } from "@playwright/test";
import { assignmentHref } from "../../src/features/assignments/model/assignmentLink";
import { assignmentOf } from "../../src/features/assignments/model/testing/pupil";
import "../../src/features/catalog";
import { link, test } from "../drivers/classroom";
import { onPad } from "../drivers/numberPad";

test("the server marks a ten-key lesson in keystrokes an hour", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const order = { drill: "lesson", lesson: "threes" } as const;
  const work = assignmentOf("", {
    steps: [{ kind: "ten-key", order, seed: 1 }],
    targets: { kph: 1000 },
  });
  await teacher.setWork(assignmentHref(work) as string);

  const pupil = await campus.pupil(ana.link);
  await link(pupil.page, "Open Homework").click();
  await onPad(pupil.page, await pupil.shownText(), 45);
  const kph = await pupil.round.locator('[data-stat="net-kph"]').textContent();
  expect(kph).toMatch(/^\d+,\d{3}$/);
  await expect(link(teacher.page, new RegExp(`${kph} KPH · 100%`))).toBeVisible(
    { timeout: 20_000 },
  );
  await expect(pupil.round).toContainText(
    "The target of 1,000 net keystrokes an hour is met.",
  );
  await expect(teacher.page.locator('td[data-status="met"]')).toHaveCount(1);
});
