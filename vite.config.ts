import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { offlineApp } from "./scripts/vite/offlineApp.ts";

export default defineConfig({
  // Relative addresses let the built app run from any folder of any host.
  base: "./",
  plugins: [react(), offlineApp()],
  // React has had this hook since 18, and its stand-in weighs on the first script.
  resolve: {
    alias: [
      // The usual build tries `new Function`, which the server's content security policy reports.
      {
        find: /^@colyseus\/msgpackr$/,
        replacement: "@colyseus/msgpackr/index-no-eval",
      },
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
    // Word Garden's dictionary is one string.
    chunkSizeWarningLimit: 700,
    modulePreload: {
      polyfill: false,
      // Each name to preload weighs on the first script, so that lists only those of whole screens.
      resolveDependencies: (file, others, { hostId }) =>
        /\/index-/.test(hostId) && !file.includes("Screen") ? [] : others,
    },
    license: { fileName: "licenses/packages.md" },
  },
  preview: { host: "127.0.0.1" },
  test: {
    testTimeout: 30_000,
    include: ["src/**/*.test.{ts,tsx}", "scripts/**/*.test.ts"],
  },
});
