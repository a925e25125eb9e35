import { expect, type Page } from "@playwright/test";

/** Runs the command that the palette puts first for a name. */
export async function command(page: Page, name: string) {
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.keyboard.press("Control+k");
  const palette = page.getByRole("dialog", { name: "Commands" });
  await palette.getByRole("combobox").fill(name);
  await expect(palette.getByRole("option").first()).toContainText(name);
  await page.keyboard.press("Enter");
  await expect(palette).toBeHidden();
}
