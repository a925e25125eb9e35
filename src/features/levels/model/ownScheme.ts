import { SCHEME_LANGUAGES } from "../../../core/progress/language";
import { SCHEME_NAMES, type SchemeName } from "../../../core/typing/script";

/** By the first of a visitor's languages that is not English, which is also what stands in for any that Keystride lacks. */
export function ownScheme(
  languages: readonly string[],
): SchemeName | undefined {
  const own = languages.find((language) => language !== "en");
  return SCHEME_NAMES.find((name) => SCHEME_LANGUAGES.get(name) === own);
}
