import { announce } from "../../../platform/announce";
import { hasVoice, hush, speakNext } from "../../../platform/speech";
import { settings } from "../../../platform/storage/settings";
import type { PlannedRound } from "../plan";
import { languageSpoken, narration, partsOf } from "./language";
import { keysAhead, sentenceAhead } from "./lines";

const RATES = { slow: 0.8, usual: 1, fast: 1.5 };
const ASK_AGAIN = "ask-again";

/** Has the place in the text said again, as the Up arrow does. */
export function askAgain(): void {
  dispatchEvent(new Event(ASK_AGAIN));
}

export function onAskingAgain(listener: () => void): () => void {
  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (key === "ArrowUp" && target instanceof HTMLTextAreaElement) listener();
  }
  addEventListener("keydown", onKeyDown);
  addEventListener(ASK_AGAIN, listener);
  return (): void => {
    removeEventListener("keydown", onKeyDown);
    removeEventListener(ASK_AGAIN, listener);
  };
}

function wantsVoice({ plan }: PlannedRound): boolean {
  return settings.get().speech === "voice" || plan.isDictated === true;
}

/** Says it after whatever is being said. */
export function sayNext(text: string, lang: string = narration()): void {
  speakNext(text, lang, RATES[settings.get().speechRate]);
}

function languageOf({ plan, state }: PlannedRound): string {
  return state.passage.script
    ? narration()
    : languageSpoken(state.passage.text, plan.layout, plan.label);
}

function sayAloud(line: string, round: PlannedRound): void {
  const lang = languageOf(round);
  const heard = hasVoice(lang) ? lang : narration();
  // A dictated sentence is all in the text's language.
  const sentence =
    round.plan.isDictated &&
    heard !== narration() &&
    `${sentenceAhead(round)}. `;
  const stretches = sentence ? line.split(sentence) : [line];
  hush();
  for (const [index, stretch] of stretches.entries()) {
    if (sentence && index > 0) sayNext(sentence, heard);
    for (const [text, its] of partsOf(stretch, keysAhead(round.state), heard))
      sayNext(text, its);
  }
}

/** Tells a line to a screen reader, or in the browser's own voice. */
export function say(line: string, round: PlannedRound): void {
  if (line === "") return;
  const isAloud = wantsVoice(round) && hasVoice(narration());
  // Dictation can do without its instructions, but not without its words.
  if (isAloud || (round.plan.isDictated && hasVoice(languageOf(round))))
    sayAloud(line, round);
  if (!isAloud && (wantsVoice(round) || settings.get().speech === "reader"))
    announce(line);
}

export function fallSilent(round: PlannedRound): void {
  if (wantsVoice(round)) hush();
  announce("");
}
