import { chromium, type LaunchOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import which from "which";

/** The same engine without a browser's windows. It opens a page in half the time. */
export const SHELL = "chromium-headless-shell";

const COMMANDS: readonly string[] = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The browser named by CHROMIUM_PATH, or one on the PATH, or Playwright's own. */
export function findChromium(
  preferred: readonly string[] = [],
): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const onPath = [...preferred, ...COMMANDS].map((command) =>
    which.sync(command, { nothrow: true }),
  );
  return (
    [...onPath, chromium.executablePath()].find(
      (path) => path !== null && existsSync(path),
    ) ?? undefined
  );
}

export function launchOptions(preferred?: readonly string[]): LaunchOptions {
  return {
    executablePath: findChromium(preferred),
    // A name that is not localhost gives a page a context that is not secure.
    args: ["--disable-quic", "--host-resolver-rules=MAP school.test 127.0.0.1"],
  };
}
