import { gzipSync } from "node:zlib";
import { inFreshTab, type Stage } from "./stage";

/** The gzipped bytes of every script that a first visit fetches while no key has been typed. */
export function scriptBeforeFirstKey(
  stage: Stage,
  route: string,
): Promise<number> {
  return inFreshTab(stage, async ({ page }) => {
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script")
        bodies.push(response.body());
    });
    await page.goto(stage.address + route, { waitUntil: "networkidle" });
    await page.locator('[data-state="playing"]').waitFor();
    return (await Promise.all(bodies)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
  });
}
