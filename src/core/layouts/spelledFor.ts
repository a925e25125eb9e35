import { countryOf } from "../journey/keySets";
import type { Layout } from "./layout";

/** The Swiss write no ß, and have no key for it. */
export function spelledFor(layout: Layout | undefined, text: string): string {
  return layout && countryOf(layout) === "ch"
    ? text.replaceAll("ß", "ss")
    : text;
}
