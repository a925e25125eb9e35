import { expect } from "@playwright/test";
import { test } from "./drivers/learner";
import { plainWords } from "./drivers/plainWords";
import { ROUTES } from "./drivers/routes";

/** A refusal quotes a link's options, which are the same in any language. */
const LINK_WORDS =
  /passage|language|rule|strict|free|length|tiny|short|medium|longest|long/;

test("in pseudo, no screen has a message in plain English", async ({
  page,
}) => {
  for (const route of ROUTES) {
    await page.goto(`?lang=pseudo#/${route}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await page.waitForTimeout(300);
    expect
      .soft(
        await plainWords(
          page,
          route.startsWith("test?") ? LINK_WORDS : undefined,
        ),
        route,
      )
      .toEqual([]);
  }
});
