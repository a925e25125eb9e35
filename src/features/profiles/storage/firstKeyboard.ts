import { us } from "../../../core/content/layouts/us";
import { inLanguage } from "../../../core/layouts/inLanguage";
import type { Layout } from "../../../core/layouts/layout";
import { isInLatinLetters } from "../../../core/layouts/typedLanguages";
import { fetchXkbLayout } from "../../../platform/fetchXkbLayout";
import { keepGuess } from "../../../platform/storage/guessed";
import { storedLocal } from "../../../platform/storage/local";
import { isSignedIn, ownName } from "../../../platform/storage/profiles";
import {
  ownKeyboard,
  type OwnKeyboard,
} from "../../../play/typing/ownKeyboard";
import { welcomeText } from "../../../play/typing/welcomeText";
import { firstGuess, TELLING_KEYS, type Guess } from "../model/firstGuess";

/* A first key waits for this, so it fetches one layout and has no messages. The rest of a keyboard follows that key. */

interface WithKeyboard {
  readonly keyboard?: {
    readonly getLayoutMap?: () => Promise<ReadonlyMap<string, string>>;
  };
}

/** These need no course and no words. */
const NEEDS_ONLY_KEYS = /^#?\/?$|^#\/(type|test)\?./;
const LATIN = /[a-z]/i;

/** Some browsers tell a secure page what the keys type. */
async function hasUsKeys(): Promise<boolean> {
  const typed = await (navigator as WithKeyboard).keyboard
    ?.getLayoutMap?.()
    .catch(() => undefined);
  return TELLING_KEYS.every((code) => typed?.get(code) === us.keys[code]?.[0]);
}

/** Polish and the like add to the US keys only with AltGr. */
function differsFromUs({ keys }: Layout): boolean {
  return TELLING_KEYS.some((code) => keys[code]?.[0] !== us.keys[code]?.[0]);
}

/** The guess becomes their settings as soon as they do anything. */
function keepAtFirstAct(guess: Guess, keyboard: OwnKeyboard): void {
  const acting = new AbortController();
  function keep(event: Event): void {
    const { key = "" } = event as Partial<KeyboardEvent>;
    if (key === "Shift" || key === "CapsLock") return;
    acting.abort();
    if (ownKeyboard.get() !== keyboard) return;
    const isOtherScript =
      !isInLatinLetters(guess.language) &&
      /^\p{L}$/u.test(key) &&
      NEEDS_ONLY_KEYS.exec(location.hash)?.[1] === undefined &&
      LATIN.test(key) !== LATIN.test(welcomeText());
    const standIn: OwnKeyboard = isOtherScript
      ? { ...keyboard, emulate: ({ keys }, { code }) => keys[code]?.[0] }
      : keyboard;
    const holdNextScreen = (): void => {
      if (ownKeyboard.get() === standIn) ownKeyboard.set(undefined);
    };
    ownKeyboard.set(standIn);
    if (event.type === "hashchange") holdNextScreen();
    else
      addEventListener("hashchange", holdNextScreen, {
        once: true,
        capture: true,
      });
    keepGuess({ ...guess, ...(isOtherScript && { keys: "place" }) });
  }
  for (const type of ["keydown", "click", "hashchange"])
    addEventListener(type, keep, { capture: true, signal: acting.signal });
}

/** For someone who has typed nothing here. Whoever has any setting keeps the US keyboard that they had. */
export async function firstKeyboard(): Promise<OwnKeyboard> {
  const name = ownName("settings");
  const isNew = (): boolean =>
    name === ownName("settings") && storedLocal(name) === null && !isSignedIn();
  const likely = isNew() ? firstGuess(navigator.language) : undefined;
  if (likely === undefined) return { layout: us };
  const { language } = likely;
  const [usual, isUs] = await Promise.all([
    likely.layout === us.id ? us : fetchXkbLayout(likely.layout),
    isInLatinLetters(language) && hasUsKeys(),
  ]);
  if (usual === undefined || !isNew()) return { layout: us };
  const layout = isUs && differsFromUs(usual) ? us : usual;
  const guess = { language, layout: layout.id };
  const keyboard = {
    layout: inLanguage(layout, language),
    english: isInLatinLetters(language) ? inLanguage(layout, "en") : us,
  };
  if (NEEDS_ONLY_KEYS.test(location.hash)) keepAtFirstAct(guess, keyboard);
  else keepGuess(guess);
  return keyboard;
}
