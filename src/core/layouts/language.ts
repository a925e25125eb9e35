import type { Layout } from "./layout";

/** By the first word of a layout's name. */
const TAGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Arabic: "ar",
    Belgian: "fr",
    Bulgarian: "bg",
    Catalan: "ca",
    Croatian: "hr",
    Czech: "cs",
    Danish: "da",
    Dutch: "nl",
    English: "en",
    Estonian: "et",
    French: "fr",
    German: "de",
    Greek: "el",
    Hebrew: "he",
    Hindi: "hi",
    Hungarian: "hu",
    Icelandic: "is",
    Indonesian: "id",
    Irish: "en",
    Italian: "it",
    Latvian: "lv",
    Lithuanian: "lt",
    Norwegian: "nb",
    Persian: "fa",
    Polish: "pl",
    Portuguese: "pt",
    Romanian: "ro",
    Russian: "ru",
    Slovak: "sk",
    Slovenian: "sl",
    Spanish: "es",
    Swedish: "sv",
    Turkish: "tr",
    Ukrainian: "uk",
    Vietnamese: "vi",
  }),
);

/** The BCP 47 tag of the language that a layout was made for, if Keystride has anything in it. */
export function homeLanguageOf({
  arranged,
  name,
}: Pick<Layout, "arranged" | "name">): string | undefined {
  return TAGS.get(/\w*/.exec(arranged?.language ?? name)?.[0] ?? "");
}

/** The language that is typed on it. */
export function languageOn(layout: Layout): string | undefined {
  return layout.language ?? homeLanguageOf(layout);
}
