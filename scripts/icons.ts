import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { launchOptions } from "./chromium";

const SIZES = [180, 192, 512];
const logo = readFileSync("src/ui/logo.svg", "utf8");

const browser = await chromium.launch(launchOptions());
for (const size of SIZES) {
  const page = await browser.newPage({
    viewport: { width: size, height: size },
  });
  // A launcher may crop an icon to a circle of 80% of its width.
  await page.setContent(
    `<body style="margin:19vw;line-height:0;background:#f8f3e8">${logo}`,
  );
  await page.screenshot({ path: `public/icons/${size}.png` });
}
await browser.close();
