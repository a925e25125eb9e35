import { expect } from "@playwright/test";
import type { Learner } from "../drivers/learner";

export const ARCADE = ["windfall", "harbour", "dash", "tower"] as const;

export const targetOf = ({ page }: Learner) =>
  page.locator("[data-target]").first();

export async function openGame(learner: Learner, link: string) {
  await learner.page.goto(`#/arcade/${link}`);
  await expect(learner.round).toHaveAttribute("data-clock", "waiting");
}

/** Types so many targets, or all that are left, and gives what they were. */
export async function typeTargets(
  learner: Learner,
  most = Infinity,
  keysFor = (target: string) => target,
) {
  await expect(targetOf(learner)).toBeVisible();
  let typed = "";
  for (let count = 0; count < most; count++) {
    const target = await learner.page.evaluate(
      () =>
        document.querySelector<HTMLElement>("[data-target]")?.dataset.target,
    );
    if (target === undefined) break;
    await learner.type(keysFor(target));
    typed += target;
  }
  return typed;
}
