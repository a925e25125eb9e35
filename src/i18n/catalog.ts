import { i18n, type Messages } from "@lingui/core";
import { shownLanguage } from "./language";

/** It changes with the catalogs. `scripts/vite/catalogs.ts` writes it, and their files. */
declare const CATALOG_STAMP: string;

const fetched = new Map<string, Promise<Messages>>();

/** `first` is the messages of the first script alone. */
export function fetchCatalog(
  language: string,
  part: "first" | "whole",
): Promise<Messages> {
  const address = `assets/in.${language}.${part}-${CATALOG_STAMP}.json`;
  const catalog =
    fetched.get(address) ??
    fetch(address, { signal: AbortSignal.timeout(20_000) }).then(
      (answer) => answer.json() as Promise<Messages>,
    );
  fetched.set(address, catalog);
  catalog.catch(() => fetched.delete(address));
  return catalog;
}

let hasLaterCode = false;

/** The catalog that is enough for the code that has been fetched. */
export async function catalogFor(language: string): Promise<Messages> {
  const first = hasLaterCode ? {} : await fetchCatalog(language, "first");
  return hasLaterCode ? fetchCatalog(language, "whole") : first;
}

/**
 * Gives code that is being fetched once its messages are there too, or cannot be had and are left in English.
 * A build puts this round each of the first script's imports that has any.
 */
export async function withWords<Code>(code: Promise<Code>): Promise<Code> {
  hasLaterCode = true;
  const [language = "en", { locale }] = [shownLanguage.get(), i18n];
  const words =
    language !== "en" &&
    fetchCatalog(language, "whole").then(
      (messages) =>
        shownLanguage.get() === language && i18n.load(locale, messages),
      () => undefined,
    );
  return (await Promise.all([code, words]))[0];
}
