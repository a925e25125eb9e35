import { nextCharacter } from "../typing/typing";
import { homeLanguageOf } from "./language";
import { strokeFor, type Layout } from "./layout";

/** Those that Unicode does not part into a letter and its accents, each before the key that stands for it. */
const UNPARTED = "ßs łl ŁL øo ØO đd ĐD ıi æa ÆA œo ŒO ·. ¿? ¡!";

/** These are often written out, so a second key may follow the one that stands for them. */
export const AS_TWO: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
};

const ACCENTED: readonly (readonly [first: number, last: number])[] = [
  [0xc0, 0x21b],
  [0x1ea0, 0x1ef9],
];

/** Lets a plain letter stand for each accented one that the layout has no way to type. */
export function withBareLetters(layout: Layout): Layout {
  const parted = ACCENTED.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, at) => {
      const letter = String.fromCharCode(first + at);
      return letter + letter.normalize("NFD").charAt(0);
    }),
  );
  const pairs = [...parted, ...UNPARTED.split(" ")]
    .map((pair) => [pair.charAt(0), pair.charAt(1)] as const)
    .filter(
      ([letter, key]) => !strokeFor(layout, letter) && strokeFor(layout, key),
    );
  const bare = new Map(pairs);
  return {
    ...layout,
    bare,
    inputFor(state, key): string {
      const next = nextCharacter(state) ?? "";
      if (key === next || key === bare.get(next)) return next;
      if (!state.attempt?.isRight) return key;
      const { typed, index } = state.attempt;
      // In Fußspuren the second key of ß has been taken for the s that follows it.
      const last = typed === key ? state.passage.text.charAt(index - 1) : typed;
      return bare.has(last) && AS_TWO[last]?.[1] === key ? "" : key;
    },
  };
}

const made = new WeakMap<Layout, Map<string, Layout>>();

/** In its own language, or in none, a layout is just itself. */
export function inLanguage(layout: Layout, language: string): Layout {
  if (language === "" || language === homeLanguageOf(layout)) return layout;
  const known = made.get(layout) ?? new Map<string, Layout>();
  const spoken = known.get(language) ?? {
    ...(language === "en" ? layout : withBareLetters(layout)),
    language,
  };
  made.set(layout, known.set(language, spoken));
  return spoken;
}

/** The reverse of `idInLanguage`. */
export function partsOfId(id: string): [layout: string, language: string] {
  const [layout = "", ...rest] = id.split("@");
  return [layout, rest.join("@")];
}
