import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let the built app run from any folder of any host.
  base: "./",
  plugins: [react()],
  build: {
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses/packages.md" },
  },
  preview: { host: "127.0.0.1" },
  test: {
    testTimeout: 30_000,
    include: ["src/**/*.test.{ts,tsx}", "scripts/**/*.test.ts"],
  },
});
