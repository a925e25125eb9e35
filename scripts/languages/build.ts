// The lists are model-written, so their order is an estimate and not a count of any corpus.
// Hunspell's dictionaries only check them: nothing of a dictionary is copied.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { misspelt } from "./hunspell";

const lists = new URL("lists/", import.meta.url);
const languages = new URL("../../src/core/content/languages/", import.meta.url);

const fewestWords = 1000;

interface List {
  readonly tag: string;
  readonly words: readonly string[];
  readonly unwanted: readonly string[];
  /** Words too basic to leave out, which the dictionary lacks. */
  readonly excused: readonly string[];
}

function readList(tag: string): List {
  const text = readFileSync(new URL(`${tag}.txt`, lists), "utf8");
  const section = (heading: string): string[] => {
    const [, rest = ""] = text.normalize("NFC").split(`[${heading}]`);
    return rest.split("[")[0]?.match(/\S+/g) ?? [];
  };
  return {
    tag,
    words: section("words"),
    unwanted: section("unwanted"),
    excused: section("not in the dictionary"),
  };
}

function findProblems({ tag, words, unwanted, excused }: List): string[] {
  const checked = words.filter((word) => !excused.includes(word));
  const repeated = words.filter((word, index) => words.indexOf(word) < index);
  const rude = words.filter((word) => unwanted.includes(word.toLowerCase()));
  return [
    ...misspelt(tag, checked).map((word) => `"${word}" is misspelt`),
    ...repeated.map((word) => `"${word}" is repeated`),
    ...rude.map((word) => `"${word}" is unwanted`),
    ...(checked.length < fewestWords
      ? [`${checked.length} checked words are fewer than ${fewestWords}`]
      : []),
    ...(unwanted.length === 0 ? ["nothing is listed as unwanted"] : []),
  ].map((problem) => `${tag}.txt: ${problem}`);
}

function writeList({ tag, words, unwanted }: List): void {
  const folder = new URL(`${tag}/`, languages);
  const file = { words: words.join(" "), unwanted: unwanted.join(" ") };
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    new URL("common.json", folder),
    `${JSON.stringify(file, undefined, 2)}\n`,
  );
}

const asked = process.argv.slice(2);
const all = readdirSync(lists).map((name) => name.replace(".txt", ""));
const chosen = (asked.length > 0 ? asked : all).map(readList);

const problems = chosen.flatMap(findProblems);
if (problems.length > 0) throw new Error(problems.join("\n"));

for (const list of chosen) {
  writeList(list);
  console.log(`Wrote ${list.words.length} words for ${list.tag}.`);
}
