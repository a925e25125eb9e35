import { defineConfig } from "@lingui/cli";
import { extractor as babel } from "@lingui/cli/api";
import { INTERFACE_LANGUAGES } from "./src/i18n/languages";
import { grammarExtractor } from "./scripts/grammarExtractor";
import { teachingExtractor } from "./scripts/teachingExtractor";
import { formatter } from "@lingui/format-po";

export default defineConfig({
  sourceLocale: "en",
  locales: [...INTERFACE_LANGUAGES],
  catalogs: [
    {
      path: "src/i18n/locales/{locale}",
      include: ["src"],
      exclude: [
        "**/*.test.*",
        "**/testing/**",
        "**/*.d.ts",

        "src/server/**",
        "**/model/**",
      ],
    },
  ],
  extractors: [
    teachingExtractor,
    grammarExtractor,
    {
      ...babel,
      match: (file) => /\.tsx?$/.test(file) && !/\/(core|content)\//.test(file),
    },
  ],
  // The usual order ties on every lesson's title, and then changes from run to run.
  orderBy: "origin",
  format: formatter({ lineNumbers: false }),
});
