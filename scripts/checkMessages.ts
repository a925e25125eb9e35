import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

const catalog = (): string => readFileSync("src/i18n/locales/en.po", "utf8");

const before = catalog();
execSync("npm run messages");
if (catalog() !== before) {
  console.error(
    "The catalogs were behind the code, and have been updated. Translate what is new, and commit them.",
  );
  process.exitCode = 1;
}
