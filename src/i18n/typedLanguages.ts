import { TYPED_LANGUAGES } from "../core/layouts/typedLanguages";
import { locale } from "./language";

export function languageName(tag: string, inLocale = locale()): string {
  const name = /^[a-z]{2,3}$/.test(tag)
    ? new Intl.DisplayNames(inLocale, { type: "language" }).of(tag)
    : undefined;
  return (
    name?.replace(/^./, (first) => first.toLocaleUpperCase(inLocale)) ?? tag
  );
}

export function typedLanguageOptions(): [tag: string, name: string][] {
  return TYPED_LANGUAGES.map((tag): [string, string] => [
    tag,
    languageName(tag),
  ]).sort(([, a], [, b]) => a.localeCompare(b, locale()));
}
