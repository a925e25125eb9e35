const LATIN = "abcdefghijklmnopqrstuvwxyz";

function latin(own: string, foreign = ""): string {
  return Array.from(LATIN + own)
    .filter((letter) => !foreign.includes(letter))
    .join("");
}

/** The letters that each typed language counts as its own, less any that are written as two, such as Czech's ch. */
export const ALPHABETS: Readonly<Partial<Record<string, string>>> = {
  ar: "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
  bg: "абвгдежзийклмнопрстуфхцчшщъьюя",
  ca: LATIN,
  cs: latin("áčďéěíňóřšťúůýž"),
  da: latin("æøå"),
  de: LATIN,
  el: "αβγδεζηθικλμνξοπρστυφχψω",
  es: latin("ñ"),
  et: latin("šžõäöü", "cqwxy"),
  fa: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
  fr: LATIN,
  he: "אבגדהוזחטיכלמנסעפצקרשת",
  hi: "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
  hr: latin("čćđšž", "qwxy"),
  hu: latin("áéíóöőúüű"),
  id: LATIN,
  it: latin("", "jkwxy"),
  lt: latin("ąčęėįšųūž", "qwx"),
  lv: latin("āčēģīķļņšūž", "qwxy"),
  nb: latin("æøå"),
  nl: LATIN,
  pl: latin("ąćęłńóśźż", "qvx"),
  pt: LATIN,
  ro: latin("ăâîșț"),
  ru: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
  sk: latin("áäčďéíĺľňóôŕšťúýž"),
  sl: latin("čšž", "qwxy"),
  sv: latin("åäö"),
  tr: latin("çğıöşü", "qwx"),
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  vi: latin("ăâđêôơư", "fjwz"),
};
