import { resolve } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { catalogs } from "./scripts/vite/catalogs.ts";
import { compileHint } from "./scripts/vite/compileHint.ts";
import { firstLoadInBrotli } from "./scripts/vite/firstLoad.ts";
import { inlineMessages } from "./scripts/vite/messages.ts";
import { opening } from "./scripts/vite/opening.ts";
import { offlineApp } from "./scripts/vite/offlineApp.ts";
import { shortNames } from "./scripts/vite/shortNames.ts";
import { valibotInTwo } from "./scripts/vite/valibotInTwo.ts";

const RULE_TESTS = [
  "src/{core,features/*/{model,content}}/**/*.test.ts",
  "scripts/**/*.test.ts",
];

/** Recharts does not load in a context of its own. */
const CHART_TESTS = ["src/**/*Chart.test.tsx"];

export default defineConfig({
  // Relative addresses let the built app run from any folder of any host.
  base: "./",
  plugins: [
    inlineMessages(),
    catalogs(),
    react(),
    opening(),
    shortNames(),
    valibotInTwo(),
    compileHint(),
    firstLoadInBrotli(),
    offlineApp(),
  ],
  resolve: {
    alias: [
      // The usual build tries `new Function`, which the server's content security policy reports.
      {
        find: /^@colyseus\/msgpackr$/,
        replacement: "@colyseus/msgpackr/index-no-eval",
      },
      {
        find: "../createLucideIcon.mjs",
        replacement: resolve(import.meta.dirname, "src/ui/iconFrom.ts"),
      },
      // These stand in for a hook that React has had since 18.
      {
        find: /^use-sync-external-store\/shim(\/index\.js)?$/,
        replacement: "react",
      },
      {
        find: /^use-sync-external-store\/shim\/with-selector(\.js)?$/,
        replacement: "use-sync-external-store/with-selector",
      },
    ],
  },
  build: {
    reportCompressedSize: false,
    // A dictionary is one string.
    chunkSizeWarningLimit: 700,

    // Fonts written into the style sheet would hold up the first key.
    assetsInlineLimit: (file) => (/\.woff2?$/.test(file) ? false : undefined),
    license: { fileName: "licenses/packages.md" },
  },
  preview: { host: "127.0.0.1" },
  test: {
    testTimeout: 60_000,
    setupFiles: "src/app/testing/setup.ts",
    maxWorkers: "100%",
    tags: [
      {
        name: "slow",
        description:
          "Sweeps of every layout, and the longest properties, which test:full runs",
      },
    ],
    projects: [
      // Rules keep no state, so their tests can share what they import.
      {
        extends: true,
        test: {
          name: "rules",
          include: RULE_TESTS,
          isolate: false,
          pool: "threads",
        },
      },
      // A context apart for each file, with jsdom loaded once, halves their time.
      {
        extends: true,
        // Vitest leaves this pool's environment to search for packages, which trips on Lingui's macros.
        environments: {
          __vitest_vm__: { optimizeDeps: { noDiscovery: true } },
        },
        test: {
          name: "views",
          include: ["src/**/*.test.tsx"],
          exclude: CHART_TESTS,
          // Threads would hear one another's BroadcastChannels, as if they were tabs.
          pool: "vmForks",
        },
      },
      {
        extends: true,
        test: {
          name: "others",
          include: ["src/**/*.test.ts", ...CHART_TESTS],
          exclude: RULE_TESTS,
        },
      },
    ],
  },
});
