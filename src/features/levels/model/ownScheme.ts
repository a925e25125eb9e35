import type { SchemeName } from "../../../core/typing/script";

const SCHEMES: ReadonlyMap<string, SchemeName> = new Map([
  ["zh", "pinyin"],
  ["ja", "romaji"],
  ["ko", "hangul"],
  ["vi", "telex"],
  ["hi", "inscript"],
]);

/** By the first of a visitor's languages that is not English, which is also what stands in for any that Keystride lacks. */
export function ownScheme(
  languages: readonly string[],
): SchemeName | undefined {
  return SCHEMES.get(languages.find((language) => language !== "en") ?? "");
}
