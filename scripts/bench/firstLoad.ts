import { gzipSync } from "node:zlib";
import { scriptsIn } from "../../src/server/pageScripts";
import { inFreshTab, type Stage } from "./stage";

/** The gzipped bytes of every script, in the page or not, that a first visit fetches while no key has been typed. */
export function scriptBeforeFirstKey(
  stage: Stage,
  route: string,
): Promise<number> {
  return inFreshTab(stage, async ({ page }) => {
    const bodies: Promise<string>[] = [];
    page.on("response", (response) => {
      const type = response.request().resourceType();
      if (type === "script") bodies.push(response.text());
      if (type === "document")
        bodies.push(response.text().then((html) => scriptsIn(html).join("")));
    });
    await page.goto(stage.address + route, { waitUntil: "networkidle" });
    await page.locator('[data-state="playing"]').waitFor();
    return (await Promise.all(bodies)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
  });
}
