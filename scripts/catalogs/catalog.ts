import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Messages } from "@lingui/core";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { isRightToLeft } from "../../src/i18n/languages.ts";
import { disguised } from "./disguise.ts";
import { isolated } from "./isolate.ts";

export interface Entry {
  readonly english: string;
  /** Empty until it is translated. */
  readonly translation: string;
}

export function fileOf(language: string): string {
  return join(import.meta.dirname, `../../src/i18n/locales/${language}.po`);
}

/** By id. */
export async function readCatalog(
  language: string,
): Promise<Map<string, Entry>> {
  const filename = fileOf(language);
  const entries = await formatter().parse(readFileSync(filename, "utf8"), {
    locale: language,
    sourceLocale: "en",
    filename,
  });
  return new Map(
    Object.entries(entries).map(([id, { message = id, translation }]) => [
      id,
      { english: message, translation },
    ]),
  );
}

/** As the page takes it. What is not translated is left out, and so shown in English. */
export async function compileCatalog(language: string): Promise<Messages> {
  const isPseudo = language === "pseudo";
  const entries = [...(await readCatalog(isPseudo ? "en" : language))];
  return Object.fromEntries(
    entries
      .filter(([, { translation }]) => translation !== "")
      .map(([id, { translation }]) => {
        const message = compileMessageOrThrow(translation);
        return [
          id,
          isPseudo
            ? disguised(message)
            : isRightToLeft(language)
              ? isolated(message)
              : message,
        ];
      }),
  );
}
