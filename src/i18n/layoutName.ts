import { locale } from "./language";

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");
// eslint-disable-next-line lingui/no-unlocalized-strings -- language tags
const LONGER_TAGS = "ast chr ckb crh csb dsb fil fur haw kab mni scn szl udm";

let tags: ReadonlyMap<string | undefined, string> | undefined;
let names: Intl.DisplayNames | undefined;

function tagsByEnglishName(): Map<string | undefined, string> {
  const english = new Intl.DisplayNames("en", {
    type: "language",
    fallback: "none",
  });
  const all = LETTERS.flatMap((first) =>
    LETTERS.map((second) => first + second),
  );
  return new Map(
    [...all, ...LONGER_TAGS.split(" ")].map((tag) => [english.of(tag), tag]),
  );
}

/** A layout's name opens with its language, as in "German (no dead keys)". That much is translated. */
export function layoutName(english: string): string {
  if (locale().startsWith("en")) return english;
  const [language = ""] = english.split(" (");
  const tag = (tags ??= tagsByEnglishName()).get(language);
  if (tag === undefined) return english;
  if (names?.resolvedOptions().locale !== locale())
    names = new Intl.DisplayNames(locale(), { type: "language" });
  const name = names.of(tag) ?? language;
  return (
    name.charAt(0).toLocaleUpperCase(locale()) +
    name.slice(1) +
    english.slice(language.length)
  );
}
