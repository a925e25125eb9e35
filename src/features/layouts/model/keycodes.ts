import { keyOf, US_KEYS, type Key } from "../../../core/layouts/arrangement";

/** QMK's names for each of the US layout's signs. */
const NAMES: Readonly<Record<string, string>> = {
  "`": "GRV GRAVE GESC GRAVE_ESCAPE",
  "-": "MINS MINUS",
  "=": "EQL EQUAL",
  "[": "LBRC LBRACKET LEFT_BRACKET",
  "]": "RBRC RBRACKET RIGHT_BRACKET",
  "\\": "BSLS BSLASH BACKSLASH NUHS NONUS_HASH NUBS NONUS_BSLASH NONUS_BACKSLASH",
  ";": "SCLN SCOLON SEMICOLON",
  "'": "QUOT QUOTE",
  ",": "COMM COMMA",
  ".": "DOT",
  "/": "SLSH SLASH",
  "~": "TILD TILDE",
  "!": "EXLM EXCLAIM",
  "@": "AT",
  "#": "HASH",
  $: "DLR DOLLAR",
  "%": "PERC PERCENT",
  "^": "CIRC CIRCUMFLEX",
  "&": "AMPR AMPERSAND",
  "*": "ASTR ASTERISK",
  "(": "LPRN LEFT_PAREN",
  ")": "RPRN RIGHT_PAREN",
  _: "UNDS UNDERSCORE",
  "+": "PLUS",
  "{": "LCBR LEFT_CURLY_BRACE",
  "}": "RCBR RIGHT_CURLY_BRACE",
  "|": "PIPE",
  ":": "COLN COLON",
  '"': "DQUO DQT DOUBLE_QUOTE",
  "<": "LABK LT LEFT_ANGLE_BRACKET",
  ">": "RABK GT RIGHT_ANGLE_BRACKET",
  "?": "QUES QUESTION",
};

const SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES).flatMap(([sign, names]) =>
    names.split(" ").map((name) => [name, sign] as const),
  ),
);

export const LONGEST_KEYCODE = 100;

/** What a tap on it types on a computer set to the US layout, if that is a character. */
export function keyFor(keycode: string): Key | undefined {
  if (keycode.length > LONGEST_KEYCODE) return undefined;
  const [, wrapper, inner = ""] =
    /^(\w+)\((.*)\)$/.exec(keycode.replace(/\s/g, "")) ?? [];
  if (wrapper === undefined) {
    const name = /^\s*[KQ][CK]_(\w+)\s*$/.exec(keycode)?.[1] ?? "";
    const input = SIGNS.get(name) ?? name.toLowerCase();
    if (input.length !== 1) return undefined;
    return US_KEYS.find(([plain]) => plain === input) ?? keyOf([input]);
  }
  if (/^(S|[LR]SFT)$/.test(wrapper)) {
    const key = keyFor(inner);
    return key && keyOf([key[1] || key[0]]);
  }
  const isTapped = /^(LT|MT|ANY|\w+_T)$/.test(wrapper);
  return isTapped ? keyFor(inner.replace(/^[^(]*,/, "")) : undefined;
}
