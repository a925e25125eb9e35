import { useSyncExternalStore } from "react";

/** Others send the text to their maker's server. */
function localVoice(lang: string): SpeechSynthesisVoice | undefined {
  const voices = "speechSynthesis" in window ? speechSynthesis.getVoices() : [];
  const [language] = lang.toLowerCase().split("-");
  // Android writes its tags with an underscore.
  return voices.find(
    (voice) =>
      voice.localService &&
      voice.lang.toLowerCase().split(/[-_]/)[0] === language,
  );
}

export function hasVoice(lang: string): boolean {
  return localVoice(lang) !== undefined;
}

function onVoices(listener: () => void): () => void {
  if (!("speechSynthesis" in window)) return () => undefined;
  speechSynthesis.addEventListener("voiceschanged", listener);
  return () => speechSynthesis.removeEventListener("voiceschanged", listener);
}

/** Chromium lists its voices some time after the page opens. */
export function useHasVoice(lang: string): boolean {
  return useSyncExternalStore(onVoices, () => hasVoice(lang));
}

/** Says it after whatever is being said. */
export function speakNext(text: string, lang: string, rate: number): void {
  const voice = localVoice(lang);
  if (voice === undefined) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      rate,
    }),
  );
}

export function hush(): void {
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}

/** Says it in place of whatever is being said. Gives a way to stop it. */
export function speak(text: string, lang: string, rate: number): () => void {
  hush();
  speakNext(text, lang, rate);
  return hush;
}
