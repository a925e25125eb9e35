import { capitalised } from "../courses/corpus";
import type { Journey } from "./journey";
import { countryOf, currencyOn } from "./keySets";
import type { Texts } from "./language";

const AMOUNT = /(\d+(?:[.,]\d+)*) \$/g;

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
  return (text) =>
    (country?.isSignFirst ? text.replace(AMOUNT, "$$$1") : text)
      .replaceAll("$", () => currency)
      .replace(/\p{L}+/gu, (word) => {
        const small = word.toLowerCase();
        const other = words.get(small);
        if (other === undefined)
          return country?.leftOut?.includes("ß")
            ? word.replaceAll("ß", "ss")
            : word;
        return word === small
          ? other
          : word === word.toUpperCase()
            ? other.toUpperCase()
            : capitalised(other);
      });
}
