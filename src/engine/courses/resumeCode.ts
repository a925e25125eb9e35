import { Refusal } from "../refusal";
import { pack, unpacker, type Choice } from "./packing";

/** A learner's standing in the course, by each lesson's place in it. */
export interface Standing {
  /** From 0 to 3, up to the last lesson that has any. */
  readonly stars: readonly number[];
  /** The lesson to take next, from 0. */
  readonly place: number;
}

/** No vowels, so that no word appears. There are 29, a prime, which the check relies on. */
const SIGNS = "0123456789BCDFGHJKMNPQRTVWXYZ";
const BASE = BigInt(SIGNS.length);
const LOOKS_LIKE: Readonly<Record<string, string>> = {
  O: "0",
  I: "1",
  L: "1",
  S: "5",
  U: "V",
};
const LONGEST_CODE = 60;

/* Codes are on children's cards: none of these weights may change. */
/** The first option is this scheme, for the English course. The other is kept for later ones. */
const SCHEMES: readonly number[] = [3, 1];
const LESSON_COUNTS: readonly number[] = Array<number>(100).fill(1);
const IS_ELSEWHERE: readonly number[] = [7, 1];

/** The stars that a learner has had so far are likelier to come again. */
function starWeights(before: readonly number[]): number[] {
  return [1, 1, 2, 2].map(
    (weight, stars) =>
      weight + 2 * before.filter((had) => had === stars).length,
  );
}

/** Each place has its own weight, so any one wrong sign, or swap of neighbours, changes it. */
function checkOf(digits: readonly number[]): number {
  return digits.reduce(
    (check, digit) => (2 * (check + digit)) % SIGNS.length,
    digits.length,
  );
}

export function resumeCode({ stars, place }: Standing): string {
  const isElsewhere = place !== stars.length;
  const choices: Choice[] = [
    [0, SCHEMES],
    [stars.length, LESSON_COUNTS],
    [Number(isElsewhere), IS_ELSEWHERE],
    ...(isElsewhere ? [[place, LESSON_COUNTS] as const] : []),
    ...stars.map((earned, index): Choice => [
      earned,
      starWeights(stars.slice(0, index)),
    ]),
  ];
  const digits: number[] = [];
  for (let rest = pack(choices); rest > 0n; rest /= BASE)
    digits.push(Number(rest % BASE));
  const code = [...digits, checkOf(digits)]
    .map((digit) => SIGNS.charAt(digit))
    .join("");
  return code.replace(/.{4}(?=..)/g, "$&-");
}

const MISCOPIED = new Refusal(
  "That code is not quite right. Check each letter and number against your card.",
);

export function readResumeCode(
  typed: string,
  lessons: number,
): Standing | Refusal {
  const signs = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "");
  if (signs === "") return new Refusal("Type the code from your card.");
  if (signs.length > LONGEST_CODE) return MISCOPIED;
  const code = Array.from(signs, (sign) => LOOKS_LIKE[sign] ?? sign);
  const stranger = code.find((sign) => !SIGNS.includes(sign));
  if (stranger !== undefined)
    return new Refusal(
      `A resume code never has “${stranger}” in it. Check that one against your card.`,
    );

  const digits = code.map((sign) => SIGNS.indexOf(sign));
  if (digits.pop() !== checkOf(digits)) return MISCOPIED;
  const next = unpacker(
    digits.reduceRight((packed, digit) => packed * BASE + BigInt(digit), 0n),
  );
  if (next(SCHEMES) !== 0)
    return new Refusal(
      "That code is miscopied, or is from a newer Keystride. Check it, or reload the page to update.",
    );
  const count = next(LESSON_COUNTS);
  const place = next(IS_ELSEWHERE) === 1 ? next(LESSON_COUNTS) : count;
  const stars: number[] = [];
  while (stars.length < count) stars.push(next(starWeights(stars)));

  const isPossible = count <= lessons && place <= lessons && stars.at(-1) !== 0;
  const isAsWritten =
    resumeCode({ stars, place }).replaceAll("-", "") === code.join("");
  return isPossible && isAsWritten ? { stars, place } : MISCOPIED;
}
