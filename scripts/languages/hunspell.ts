import { spawnSync } from "node:child_process";
import {
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const installed = "/usr/share/hunspell";

/** By language tag: the Hunspell dictionary, and the Debian package that has it. */
const DICTIONARIES: Readonly<
  Record<string, readonly [dictionary: string, debianPackage: string]>
> = {
  ar: ["ar", "hunspell-ar"],
  bg: ["bg_BG", "hunspell-bg"],
  ca: ["ca", "hunspell-ca"],
  cs: ["cs_CZ", "hunspell-cs"],
  da: ["da_DK", "hunspell-da"],
  de: ["de_DE", "hunspell-de-de"],
  el: ["el_GR", "hunspell-el"],
  es: ["es_ES", "hunspell-es"],
  et: ["et_EE", "myspell-et"],
  fa: ["fa_IR", "myspell-fa"],
  fr: ["fr_FR", "hunspell-fr-classical"],
  he: ["he_IL", "hunspell-he"],
  hi: ["hi_IN", "hunspell-hi"],
  hr: ["hr_HR", "hunspell-hr"],
  hu: ["hu_HU", "hunspell-hu"],
  id: ["id_ID", "hunspell-id"],
  it: ["it_IT", "hunspell-it"],
  lt: ["lt_LT", "hunspell-lt"],
  lv: ["lv_LV", "hunspell-lv"],
  nb: ["nb_NO", "hunspell-no"],
  nl: ["nl_NL", "hunspell-nl"],
  pl: ["pl_PL", "hunspell-pl"],
  pt: ["pt_BR", "hunspell-pt-br"],
  ro: ["ro_RO", "hunspell-ro"],
  ru: ["ru_RU", "hunspell-ru"],
  sk: ["sk_SK", "hunspell-sk"],
  sl: ["sl_SI", "hunspell-sl"],
  sv: ["sv_SE", "hunspell-sv"],
  tr: ["tr_TR", "hunspell-tr"],
  uk: ["uk_UA", "hunspell-uk"],
  vi: ["vi_VN", "hunspell-vi"],
};

/**
 * Hunspell parts a word at a vowel sign, an apostrophe or a joiner, and checks the pieces, unless
 * the affix file names that character. Several do not, so this gives those the missing line.
 */
function keepingWordsWhole(affixes: Buffer, words: readonly string[]): Buffer {
  const text = affixes.toString();
  if (/^WORDCHARS/m.test(text) || !text.includes("SET UTF-8")) return affixes;
  const characters = [...new Set(words.join(""))].join("");
  return Buffer.concat([affixes, Buffer.from(`\nWORDCHARS ${characters}\n`)]);
}

/** Asks for the words that are right, because Hunspell passes over any that it cannot read. */
function rightOf(dictionary: string, words: readonly string[]): Set<string> {
  const folder = mkdtempSync(join(tmpdir(), "keystride-"));
  const [from, to] = [join(installed, dictionary), join(folder, dictionary)];
  try {
    const affixes = readFileSync(`${from}.aff`);
    writeFileSync(`${to}.aff`, keepingWordsWhole(affixes, words));
    symlinkSync(`${from}.dic`, `${to}.dic`);
    const run = spawnSync("hunspell", ["-i", "utf-8", "-d", to, "-G"], {
      input: `${words.join("\n")}\n`,
      encoding: "utf8",
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    });
    if (run.status !== 0) throw run.error ?? new Error(run.stderr);
    return new Set(run.stdout.split("\n"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function misspelt(tag: string, words: readonly string[]): string[] {
  const [dictionary, debianPackage] = DICTIONARIES[tag] ?? [];
  if (!dictionary) throw new Error(`No dictionary is named for ${tag}.`);
  try {
    const right = rightOf(dictionary, words);
    return words.filter((word) => !right.has(word));
  } catch (cause) {
    const needs = `Checking ${tag} needs Debian's hunspell and ${debianPackage}.`;
    throw new Error(needs, { cause });
  }
}
