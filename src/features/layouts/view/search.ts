import { layoutNames } from "../../../core/content/layouts/layoutNames";
import { PUBLISHED } from "../../../core/content/layouts/published";
import { COMMON_LAYOUTS } from "../../../core/layouts/guess";
import { layoutName } from "../../../i18n/layoutName";

/** What people call a layout, where its name does not say. */
/* eslint-disable lingui/no-unlocalized-strings -- These are searched, and never shown. */
const ALSO_CALLED: Readonly<Record<string, string>> = {
  us: "qwerty american",
  "us(colemak_dh)": "dh ansi",
  "us(colemak_dh_iso)": "dh",
  "us(colemak_dh_ortho)": "dh matrix split",
  "us(canary_ortho)": "matrix split",
  "us(gallium_colstag)": "matrix split ortho",
  "us(apt_v3)": "aptv3",
  "us(hands_down_neu)": "handsdown",
  gb: "british",
  de: "qwertz deutsch",
  fr: "azerty français",
  es: "español",
  latam: "español mexico",
  pt: "português",
  br: "brazilian português abnt",
  it: "italiano",
  se: "svenska",
  pl: "polski",
  tr: "türkçe",
  ru: "русский йцукен",
  gr: "ελληνικά",
  ara: "عربي العربية",
  il: "עברית",
};
/* eslint-enable lingui/no-unlocalized-strings */

const LISTED: readonly string[] = [
  ...COMMON_LAYOUTS,
  "us(colemak_dh)",
  "us(colemak_dh_iso)",
  ...Object.keys(PUBLISHED),
];

function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** Ids and names, the common and the newer layouts first. With nothing asked for, only those. */
export function layoutsLike(
  asked: string,
): (readonly [id: string, name: string])[] {
  const words = plain(asked)
    .split(/[\s(),]+/)
    .filter(Boolean);
  const rank = ([id]: readonly [string, string]): number =>
    LISTED.indexOf(id) + 1 || Infinity;
  return Object.entries(layoutNames)
    .filter(([id, name]) => {
      const known = plain(
        `${id} ${name} ${layoutName(name)} ${ALSO_CALLED[id] ?? ""}`,
      ).split(/[\s(),]+/);
      return words.length === 0
        ? LISTED.includes(id)
        : words.every((word) => known.some((one) => one.startsWith(word)));
    })
    .map(([id, name]) => [id, layoutName(name)] as const)
    .sort((a, b) => rank(a) - rank(b) || a[1].localeCompare(b[1]));
}
