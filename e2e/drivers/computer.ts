import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { fileNameOf, layoutFrom } from "../../src/core/layouts/xkb";

/** The place of the key that types this with nothing held. */
export function codeOn(layout: string, key: string) {
  const file = readFileSync(`public/layouts/${fileNameOf(layout)}`, "utf8");
  const keys = Object.entries(layoutFrom(layout, JSON.parse(file)).keys);
  return keys.find(([, made]) => made?.[0] === key)?.[0] ?? "Space";
}

/** Chromium would say that the keys are the US ones. */
export const withoutLayoutMap = (page: Page) =>
  page.addInitScript(() =>
    Object.defineProperty(navigator, "keyboard", { value: undefined }),
  );

/** Types small letters and plain marks as a computer that is set to that layout does. */
export async function typeOn(page: Page, layout: string, text: string) {
  const devtools = await page.context().newCDPSession(page);
  for (const key of text) {
    const code = codeOn(layout, key);
    const send = (type: "keyDown" | "keyUp") =>
      devtools.send("Input.dispatchKeyEvent", { type, key, code, text: key });
    await send("keyDown");
    await send("keyUp");
    await page.waitForTimeout(20);
  }
  await devtools.detach();
}
