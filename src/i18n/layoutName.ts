import { locale } from "./language";

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");
const PAIRS = LETTERS.flatMap((first) =>
  LETTERS.map((second) => first + second),
);
// eslint-disable-next-line lingui/no-unlocalized-strings -- language tags
const LONGER_TAGS = "ast chr ckb crh csb dsb fil fur haw kab mni scn szl udm";
const CODES = {
  language: [...PAIRS, ...LONGER_TAGS.split(" ")],
  region: PAIRS.map((pair) => pair.toUpperCase()),
};

type Kind = keyof typeof CODES;

const tables = new Map<
  string,
  ReadonlyMap<string | undefined, string | undefined>
>();

function translated(english: string, type: Kind): string {
  const name = type + locale();
  if (!tables.has(name)) {
    const theirs = new Intl.DisplayNames("en", { type, fallback: "none" });
    const own = new Intl.DisplayNames(locale(), { type });
    tables.set(
      name,
      new Map(CODES[type].map((code) => [theirs.of(code), own.of(code)])),
    );
  }
  return tables.get(name)?.get(english) ?? english;
}

/** A layout's name is its language, and then perhaps a country, as in "Portuguese (Brazil, Dvorak)". That much is translated. */
export function layoutName(english: string): string {
  if (locale().startsWith("en")) return english;
  const name = english
    .replace(/^.*?(?= \(|$)/, (language) => translated(language, "language"))
    .replace(/(?<=\()[^,)]+/, (country) => translated(country, "region"));
  return name.charAt(0).toLocaleUpperCase(locale()) + name.slice(1);
}
