import type { PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Writes the app's manifest, and its service worker with the list of the files that one visit keeps. */
export function offlineApp(): PluginOption {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src/platform/offline",
    filename: "sw.ts",
    injectRegister: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["index.html", "assets/*.{js,json,css,svg,woff2}"],
      // Fonts of other scripts are kept once used, and rooms need the network anyway.
      globIgnores: [
        "assets/{noto,opendyslexic,400,devanagari}-*",
        "assets/RoomsScreen-*.js",
        "assets/in.pseudo.*",
      ],
    },
    manifest: {
      name: "Keystride",
      short_name: "Keystride",
      description: "Learn to touch type, with no account.",
      theme_color: "#f8f3e8",
      background_color: "#f8f3e8",
      icons: [192, 512].flatMap((size) =>
        ["any", "maskable"].map((purpose) => ({
          src: `icons/${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
          purpose,
        })),
      ),
    },
  });
}
