import { chromium, type LaunchOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import which from "which";

const COMMANDS: readonly string[] = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The browser named by CHROMIUM_PATH, or one on the PATH, or Playwright's own. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const onPath = COMMANDS.map((command) =>
    which.sync(command, { nothrow: true }),
  );
  return (
    [...onPath, chromium.executablePath()].find(
      (path) => path !== null && existsSync(path),
    ) ?? undefined
  );
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ["--disable-quic"] };
}
