import { grouped } from "../../../core/grouped";
import { numbered } from "../../../core/names";

export const ROLES = ["admin", "teacher", "pupil", "learner"] as const;
export type Role = (typeof ROLES)[number];

export function isStaff(role: Role): boolean {
  return role === "admin" || role === "teacher";
}

/** A pupil's secret is one of these, by its place in the list. So none may move. */
export const PICTURES = [
  "cat",
  "dog",
  "fish",
  "bird",
  "rabbit",
  "turtle",
  "snail",
  "apple",
  "banana",
  "carrot",
  "car",
  "boat",
  "bike",
  "rocket",
  "house",
  "tree",
  "sun",
  "moon",
  "umbrella",
  "crown",
] as const;
export type Picture = (typeof PICTURES)[number];

function shortened(name: string, letters: number): string {
  const [given = "", ...others] = name.split(" ");
  const family = Array.from(others.at(-1) ?? "");
  return family.length > letters
    ? `${given} ${family.slice(0, letters).join("")}.`
    : [given, ...others.slice(-1)].join(" ");
}

const MOST_LETTERS = 3;

/** Given name and initial. Two who would look alike get more letters, and failing that a number. */
export function shortNames(names: readonly string[]): string[] {
  let short = names.map((name) => shortened(name, 1));
  for (let letters = 2; letters <= MOST_LETTERS; letters++) {
    const alike = grouped(short, (name) => name);
    short = short.map((name, at) =>
      alike.get(name)?.length === 1
        ? name
        : shortened(names[at] ?? "", letters),
    );
  }
  return numbered(short);
}
