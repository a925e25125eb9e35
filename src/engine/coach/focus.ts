import { isLearned, syllabusOf } from "./alphabet";
import type { Coach } from "./coach";
import { neglectIn, WEAK_COST, weaknesses, type Weakness } from "./model";
import type { WordBank } from "./wordBank";

/** Something that a round works on, and why. */
export type Focus =
  | { readonly reason: "chosen" | "new"; readonly parts: readonly string[] }
  | {
      readonly reason: "weak" | "check";
      readonly parts: readonly string[];
      readonly weakness: Weakness;
    };

const MOST_WEAKNESSES = 3;
/** The share of running text that is assumed for a word, a capital, a mark or a digit. */
const RARE_SHARE = 0.001;

export function allowedFor({ alphabet, chosen }: Coach): string {
  return alphabet.earned + chosen;
}

/** What to work on next, the most pressing first. */
export function focusFor(coach: Coach, bank: WordBank, at: number): Focus[] {
  const { model, alphabet, chosen } = coach;
  if (chosen !== "") return [{ reason: "chosen", parts: Array.from(chosen) }];

  const allowed = allowedFor(coach);
  const syllabus = syllabusOf(alphabet);
  const neglectOf = neglectIn(model);
  // A weakness matters as much as it is met. The root keeps rare keys from never getting a turn.
  const harm = ({ kind, name, cost }: Weakness): number => {
    const share =
      (kind === "word" ? undefined : bank.shareOf(name)) ?? RARE_SHARE;
    return cost * Math.sqrt(share) * neglectOf(kind, name, share);
  };
  const canPractise = ({ kind, name }: Weakness): boolean =>
    Array.from(name).every(
      (character) =>
        allowed.includes(character) &&
        (kind === "key" || syllabus.letters.includes(character)),
    ) &&
    (kind !== "word" || bank.holding(` ${name}`).includes(name));

  const known = (["key", "pair", "word"] as const)
    .flatMap((kind) =>
      weaknesses(model, kind, at).filter(
        ({ cost, isDue }) => isDue || cost >= WEAK_COST,
      ),
    )
    .filter(canPractise)
    .sort((a, b) => harm(b) - harm(a));
  const weak = known
    .filter((weakness) => weakness.cost >= WEAK_COST)
    .slice(0, MOST_WEAKNESSES);
  const due = known
    .filter(({ cost, isDue }) => isDue && cost < WEAK_COST)
    .slice(0, 1);
  const isLearningNew =
    alphabet.newest !== "" && !isLearned(model, alphabet.newest, at, syllabus);

  return [
    ...(isLearningNew
      ? [{ reason: "new", parts: Array.from(alphabet.newest) } as const]
      : []),
    ...weak.map((weakness): Focus => ({
      reason: "weak",
      parts: [weakness.name],
      weakness,
    })),
    ...due.map((weakness): Focus => ({
      reason: "check",
      parts: [weakness.name],
      weakness,
    })),
  ];
}
