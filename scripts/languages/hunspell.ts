import { spawnSync } from "node:child_process";

/** By language tag: the Hunspell dictionary, and the Debian package that has it. */
export const DICTIONARIES: Readonly<
  Record<string, readonly [dictionary: string, debianPackage: string]>
> = {
  ar: ["ar", "hunspell-ar"],
  de: ["de_DE", "hunspell-de-de"],
  es: ["es_ES", "hunspell-es"],
  fr: ["fr_FR", "hunspell-fr-classical"],
  it: ["it_IT", "hunspell-it"],
  pl: ["pl_PL", "hunspell-pl"],
  pt: ["pt_BR", "hunspell-pt-br"],
  ru: ["ru_RU", "hunspell-ru"],
  tr: ["tr_TR", "hunspell-tr"],
};

/** Asks for the words that are right, because Hunspell passes over any in a script that it does not know. */
export function misspelt(tag: string, words: readonly string[]): string[] {
  const [dictionary, debianPackage] = DICTIONARIES[tag] ?? [];
  if (!dictionary) throw new Error(`No dictionary is named for ${tag}.`);
  const { status, stdout } = spawnSync(
    "hunspell",
    ["-i", "utf-8", "-d", dictionary, "-G"],
    {
      input: `${words.join("\n")}\n`,
      encoding: "utf8",
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    },
  );
  if (status !== 0) {
    throw new Error(`Hunspell failed. Install hunspell and ${debianPackage}.`);
  }
  const right = new Set(stdout.split("\n"));
  return words.filter((word) => !right.has(word));
}
