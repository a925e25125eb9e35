import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "**/testing/**", "e2e/**"];

/** Imports go one way. Each folder of `src` lists those that it may not import from. */
const FORBIDDEN = {
  engine: ["app", "screens", "activities", "ui", "browser", "content"],
  content: ["app", "screens", "activities", "ui", "browser"],
  browser: ["app", "screens", "activities", "ui", "content"],
  offline: ["app", "screens", "activities", "ui", "browser", "content"],
  server: ["app", "screens", "activities", "ui", "browser"],
  ui: ["app", "screens", "activities", "browser", "content"],
};

function forbid(folder, others) {
  const regex = `^(\\.\\./)+(${others.join("|")})/`;
  const message = `${folder} may not import from there: see docs/architecture.md.`;
  return {
    files: [`src/${folder}/**`],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
    },
  };
}

/** No screen imports another, and no activity another. The games share one frame. */
function keepApart(parent, above, shared) {
  const siblings = readdirSync(new URL(`src/${parent}`, import.meta.url));
  return siblings.map((name) =>
    forbid(`${parent}/${name}`, [
      ...above,
      parent,
      ...siblings.filter((other) => other !== name && other !== shared),
    ]),
  );
}

export default defineConfig(
  globalIgnores(["**/dist", "build", "test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["eslint.config.js"],
    languageOptions: { globals: { URL: "readonly" } },
  },
  {
    files: ["src/**", "e2e/harness/**"],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": [
        "error",
        { allowExpressions: true },
      ],
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true },
      ],
    },
  },
  {
    files: ["src/engine/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "Date", message: "Events bring their own time." },
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take a Random." },
      ],
    },
  },
  Object.entries(FORBIDDEN).map(([folder, others]) => forbid(folder, others)),
  keepApart("screens", ["app"]),
  keepApart("activities", ["app", "screens"], "game"),
);
