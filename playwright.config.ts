import { defineConfig } from "@playwright/test";
import { launchOptions, SHELL } from "./scripts/chromium";

const APP_PORT = 4371;
const HARNESS_PORT = 4372;

export const HARNESS: string = `http://127.0.0.1:${HARNESS_PORT}/`;

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "quick", grep: /@quick/ },
    { name: "thorough", grepInvert: /@quick/, testIgnore: "full/**" },
    { name: "slow", testMatch: "full/*.spec.ts" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    baseURL: `http://127.0.0.1:${APP_PORT}/`,
    viewport: { width: 1366, height: 768 },
    launchOptions: launchOptions([SHELL]),
    // Filling the offline cache would slow every test. Those of offline use allow it.
    serviceWorkers: "block",
  },
  // Without --bypass-lock, Vite refuses to serve while `npm start` is running.
  webServer: [
    {
      command: `node build/keystride.js --port ${APP_PORT} --data test-results/school`,
      port: APP_PORT,
    },
    {
      command: `vite build e2e/harness --logLevel error && vite preview e2e/harness --bypass-lock --host 127.0.0.1 --strictPort --port ${HARNESS_PORT}`,
      port: HARNESS_PORT,
    },
  ],
});
