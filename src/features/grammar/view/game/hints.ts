import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { parted } from "../../model/signals";

/** In the interface's language, but for the words that it quotes. */
export function signalInWords(signal: string): string {
  const { shape, quoted } = parted(signal);
  return Object.hasOwn(i18n.messages, shape) ? i18n._(shape, quoted) : signal;
}

const CUES: readonly (readonly [RegExp, (words: string) => string])[] = [
  [/^(.+), one word$/, (words) => t`${words}, one word`],
  [/^(.+), two words$/, (words) => t`${words}, two words`],
  [/^passive of (.+)/, (words) => t`passive of ${words}`],
  [/^negative of (.+)/, (words) => t`negative of ${words}`],
  [/^past of (.+)/, (words) => t`past of ${words}`],
  [/^a question: (.+)/, (words) => t`a question: ${words}`],
  [/^a guess: (.+)/, (words) => t`a guess: ${words}`],
];

/** What a cue asks for is in the interface's language. The words that it gives stay English. */
export function cueInWords(cue: string): string {
  for (const [form, worded] of CUES) {
    const [, words] = form.exec(cue) ?? [];
    if (words !== undefined) return worded(cueInWords(words));
  }
  return cue;
}
