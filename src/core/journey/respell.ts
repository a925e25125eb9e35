import { capitalised } from "../courses/corpus";
import type { Journey } from "./journey";
import { countryOf, currencyOn } from "./keySets";
import type { Texts } from "./language";

/** As `2,50 $`, or as Brazil's `R$ 2,50`. */
const PRICE = /(\d+(?:[.,]\d+)*) \$|R\$ (\d+(?:[.,]\d+)*)/g;

/** Gives a text the spelling and the currency of the layout's country. */
export function respeller(
  { layout, syllabus }: Pick<Journey, "layout" | "syllabus">,
  { spellings }: Pick<Texts, "spellings">,
): (text: string) => string {
  const country = syllabus.countries[countryOf(layout)];
  const words = new Map(
    Object.entries(spellings[country?.spelling ?? ""] ?? {}),
  );
  const currency = currencyOn(layout, syllabus);
  const lacksEszett = country?.leftOut?.includes("ß") === true;

  function priced(text: string): string {
    if (!text.includes("$")) return text;
    const placed = text.replace(
      PRICE,
      (price, before?: string, after?: string) =>
        country?.price?.replace("n", before ?? after ?? "") ?? price,
    );
    return placed.replaceAll("$", () => currency);
  }

  function spelled(word: string): string {
    const small = word.toLowerCase();
    const other = words.get(small);
    if (other === undefined)
      return lacksEszett ? word.replaceAll("ß", "ss") : word;
    if (word === small) return other;
    return word === word.toUpperCase()
      ? other.toUpperCase()
      : capitalised(other);
  }

  return words.size === 0 && !lacksEszett
    ? priced
    : (text): string => priced(text).replace(/\p{L}+/gu, spelled);
}
