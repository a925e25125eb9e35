import { LONGEST_NAME, tidyName } from "../../../core/history/profile";
import { pick, type Random } from "../../../core/random";
import { Refusal } from "../../../core/refusal";
import type { PageReason, ServerRefusal } from "./reasons";

/** No vowels, and no Y. */
const CODE_LETTERS = Array.from("BCDFGHJKLMNPQRSTVWXZ");
const CODE_LENGTH = 4;

/** Words that still read without their vowels. */
const UNWANTED_CODES =
  /f[ck]|[bt]ch|dck|ck[ks]|shg|wnk|twt|slt|pss|dmn|n[gz][gr]|sx|bs[dt]|pns|jzz|crp|fgt|rtd|rtrd|kll|wtf|tts|bbs/;

/** These are doubtful anywhere in a word. Milder ones only as whole words, so that Cassie and Hassan are not. */
const RUDE_INSIDE =
  /fuck|fuk(?![aeiou])|fuke?r|fukin|nigg|cunt|bitch|whore|wanker|fagg|penis|vagina|a(ss|rse)hole|(^|bull|dip|dog|horse)shit(?![aiou])|hitler|bastard|retard|dickhead|boobs|^porn/;
/** Common family names, which are doubtful only alone or beside a jeer. */
const ALSO_SURNAMES = ["butt", "dick"];
const JEERS =
  /^(big|fat|small|tiny|my|your|ur|mr|is|a|the|ugly|stinky|smelly|hairy|harry|head|face|hole|lick|kiss|eat)$/;
const LOOKALIKES: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  $: "s",
  "@": "a",
  "!": "i",
};

export function drawCode(random: Random, unwanted: readonly string[]): string {
  const code = Array.from({ length: CODE_LENGTH }, () =>
    pick(random, CODE_LETTERS),
  ).join("");
  const plain = code.toLowerCase();
  return UNWANTED_CODES.test(plain) ||
    unwanted.some((part) => plain.includes(part))
    ? drawCode(random, unwanted)
    : code;
}

/** In any case, and with any spaces. */
export function readCode(typed: string): string | Refusal<PageReason> {
  const code = typed
    .normalize("NFKC")
    .replace(/[\s\p{Cf}-]/gu, "")
    .toUpperCase();
  return code.length === CODE_LENGTH &&
    Array.from(code).every((letter) => CODE_LETTERS.includes(letter))
    ? code
    : new Refusal({ code: "code-malformed" });
}

export function readName(typed: string): string | ServerRefusal {
  // Joiners are part of some scripts. Other unseen characters, and piles of marks, only make mischief.
  const name = tidyName(
    typed.replace(/(?![\u200c\u200d\s])[\p{Cc}\p{Cf}]/gu, ""),
  ).replace(/(\p{M}{3})\p{M}+/gu, "$1");
  if (!/[\p{L}\p{N}]/u.test(name)) return new Refusal({ code: "name-empty" });
  if (Array.from(name).length > LONGEST_NAME)
    return new Refusal({ code: "name-too-long", most: LONGEST_NAME });
  return name;
}

/** Whether the host should see a name before the class does. No list can tell every real name from a rude one. */
export function isDoubtful(name: string, unwanted: readonly string[]): boolean {
  const plain = name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
  const readings = [
    plain,
    plain.replace(/[01345$@!]/g, (sign) => LOOKALIKES[sign] ?? sign),
  ].map((text) => text.split(/\P{L}+/u));
  return readings.some((words) => {
    const mayBeFullName =
      words.filter(Boolean).length > 1 &&
      !words.some((word) => JEERS.test(word));
    return [...words, words.filter(({ length }) => length === 1).join("")]
      .filter(
        (word, index) =>
          !(mayBeFullName && index > 0 && ALSO_SURNAMES.includes(word)),
      )
      .some(
        (word) =>
          RUDE_INSIDE.test(word) ||
          unwanted.includes(word) ||
          unwanted.includes(word.replace(/s$/, "")),
      );
  });
}
