import { defineConfig } from "vite";

// Packages under `dependencies` stay outside. The rules and content are bundled in.
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  ssr: { noExternal: ["valibot", "fflate", "@scure/base", "d3-dsv"] },
  build: {
    ssr: "src/server/main.ts",
    outDir: "build",
    rolldownOptions: {
      output: { entryFileNames: "keystride.js", chunkFileNames: "[name].js" },
    },
  },
});
