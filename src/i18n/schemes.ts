import { t } from "@lingui/core/macro";
import { SCHEME_NAMES, type SchemeName } from "../core/typing/script";

export function schemeTitle(scheme: SchemeName): string {
  return {
    pinyin: t`Chinese in pinyin`,
    romaji: t`Japanese in romaji`,
    telex: t`Vietnamese in Telex`,
    inscript: t`Hindi in InScript`,
    hangul: t`Korean in two-set`,
  }[scheme];
}

export function schemeOptions(): [SchemeName, string][] {
  return SCHEME_NAMES.map((scheme) => [scheme, schemeTitle(scheme)]);
}
