import { chromium } from "@playwright/test";
import type { Stage } from "../bench/stage";
import { launchOptions } from "../chromium";
import { benchKeys } from "./keys";
import { benchLesson } from "./lesson";
import { benchPages } from "./pages";
import { onNewServer, type Campus } from "./server";

const PARTS: Record<string, (stage: Stage, campus: Campus) => Promise<void>> = {
  lesson: (_, campus) => benchLesson(campus),
  keys: benchKeys,
  pages: benchPages,
};
const asked = process.argv.slice(2);

const browser = await chromium.launch(launchOptions());
try {
  for (const [name, bench] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name))
      await onNewServer((campus) =>
        bench({ browser, address: campus.server.address }, campus),
      );
} finally {
  await browser.close();
}
