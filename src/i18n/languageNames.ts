import type { InterfaceLanguage } from "./languages";

/* eslint-disable lingui/no-unlocalized-strings -- each is in its own language, for whoever cannot read the page */
export const OWN_NAMES: Readonly<Record<InterfaceLanguage, string>> = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
  it: "Italiano",
  pl: "Polski",
  ru: "Русский",
  tr: "Türkçe",
  ar: "العربية",
  hi: "हिन्दी",
  vi: "Tiếng Việt",
  ja: "日本語",
  zh: "简体中文",
};
