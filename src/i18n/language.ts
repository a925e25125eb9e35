import { i18n, type Messages } from "@lingui/core";
import { createAtom, type Atom } from "@xstate/store";
import { baseOf, isRightToLeft } from "./languages";

/** Keystride's English is British. Its messages are compiled into the code that shows them, so it needs no catalog. */
const ENGLISH = "en-GB";

i18n.loadAndActivate({ locale: ENGLISH, messages: {} });

/** One of `INTERFACE_LANGUAGES`, or `pseudo`. Undefined until the first has come. */
export const shownLanguage: Atom<string | undefined> = createAtom<
  string | undefined
>(undefined);

/** The interface's language, as `Intl` names it. */
export function locale(): string {
  return i18n.locale;
}

/** A language as the browser's country writes it. Keys and codes have Western digits, so figures do too. */
export function localeFor(language: string): string {
  const own = navigator.languages.find(
    (tag) => baseOf(tag) === language && /^\w\w-\w+$/.test(tag),
  );
  return `${language === "zh" ? language : (own ?? language)}-u-nu-latn`;
}

export function showLanguage(language: string, messages: Messages): void {
  const lang = language === "pseudo" ? "en" : language;
  i18n.loadAndActivate({
    locale: lang === "en" ? ENGLISH : localeFor(lang),
    messages,
  });
  Object.assign(document.documentElement, {
    lang,
    dir: isRightToLeft(lang) ? "rtl" : "ltr",
  });
  shownLanguage.set(language);
}
