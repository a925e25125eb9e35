import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import which from "which";
import { findChromium, SHELL } from "./chromium";

function run(command: string): void {
  spawnSync(command, { shell: true, stdio: "inherit" });
}

if (
  !process.env.CHROMIUM_PATH &&
  !which.sync(SHELL, { nothrow: true }) &&
  process.getuid?.() === 0 &&
  which.sync("apt-get", { nothrow: true })
) {
  run(
    `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium ${SHELL}`,
  );
}
if (findChromium() === undefined)
  run("npx playwright install --no-shell chromium");

if (!existsSync(findChromium() ?? "")) {
  console.error(
    "No Chromium found: install Chromium or Chrome, and put it on the PATH or set CHROMIUM_PATH to its program.",
  );
  process.exit(1);
}
