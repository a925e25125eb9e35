/** The interface's languages. Each has a catalog in `locales`. */
export const INTERFACE_LANGUAGES = [
  "en",
  "es",
  "fr",
  "de",
  "pt",
  "it",
  "pl",
  "ru",
  "tr",
  "ar",
  "hi",
  "vi",
  "ja",
  "zh",
] as const;

export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number];

export function isRightToLeft(language: string): boolean {
  return language === "ar";
}

/** `de` for `DE`, `de-AT` or `de_AT`. */
export function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, "");
}

/** The first of these that Keystride speaks. */
export function languageAmong(
  wanted: readonly string[],
): InterfaceLanguage | "pseudo" {
  return (
    wanted
      .flatMap((tag) =>
        [...INTERFACE_LANGUAGES, "pseudo" as const].filter(
          (own) => own === baseOf(tag),
        ),
      )
      .at(0) ?? "en"
  );
}
