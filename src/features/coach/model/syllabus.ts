import * as v from "valibot";

export const syllabusFormat = v.object({
  /** In the order that they are earned, with any signs that sit on them. */
  letters: v.string(),
  /** The letters that a beginner has. */
  first: v.string(),
  /** The letters that take Shift, AltGr or a dead key. */
  slower: v.string(),
  capitals: v.string(),
  /** The steps of marks and digits. */
  others: v.array(v.string()),
});

/** What there is to earn on a layout, and in what order. */
export type Syllabus = v.InferOutput<typeof syllabusFormat>;

/** Commonest first, so that real words come early. */
const LETTERS = "etaoinsrhldcumwfgpybvkxjqz";

export const ENGLISH: Syllabus = {
  letters: LETTERS,
  first: LETTERS.slice(0, 6),
  slower: "",
  capitals: LETTERS.toUpperCase(),
  others: [".,", "'?!", '-;:"', "4758", "3629", "10"],
};

/** Each step is earned whole. */
export function stepsOf({ letters, capitals, others }: Syllabus): string[] {
  return [...Array.from(letters), capitals, ...others].filter(Boolean);
}

/** Capitals are chosen together; every other character by itself. */
export function choicesOf(
  { letters, capitals, others }: Syllabus,
  language = "en",
): string[] {
  const sorted = (keys: string): string[] =>
    Array.from(keys).sort((a, b) => a.localeCompare(b, language));
  return [...sorted(letters), capitals, ...sorted(others.join(""))].filter(
    Boolean,
  );
}

export function only(
  characters: string,
  isKept: (character: string) => boolean,
): string {
  return Array.from(characters).filter(isKept).join("");
}

export function hasAll(held: string, characters: string): boolean {
  return Array.from(characters).every((character) => held.includes(character));
}

/** Where there is a dotless ı, as in Turkish, the capital of i keeps its dot. */
export function capitalOf(letter: string, letters: string): string {
  return letter === "i" && letters.includes("ı") ? "İ" : letter.toUpperCase();
}
