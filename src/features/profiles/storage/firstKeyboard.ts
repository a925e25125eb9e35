import { us } from "../../../core/content/layouts/us";
import { inLanguage } from "../../../core/layouts/inLanguage";
import { homeLanguageOf } from "../../../core/layouts/language";
import type { Layout } from "../../../core/layouts/layout";
import { isInLatinLetters } from "../../../core/layouts/typedLanguages";
import { MOVING } from "../../../platform/address";
import { fetchXkbLayout } from "../../../platform/fetchXkbLayout";
import type { Emulate } from "../../../platform/keys/byPlace";
import {
  hasNoSettings,
  isGuessPutOff,
  keepGuess,
  putOffGuess,
} from "../../../platform/storage/guessed";
import { lastPlace } from "../../../platform/storage/lastPlace";
import { isSignedIn, ownName } from "../../../platform/storage/profiles";
import { settings } from "../../../platform/storage/settings";
import {
  ownKeyboard,
  type OwnKeyboard,
} from "../../../play/typing/ownKeyboard";
import {
  LATIN,
  LETTER,
  watchFirstLetter,
} from "../../../play/typing/watchFirstLetter";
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
const ASSIGNMENT = /^#\/assignment\b/i;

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

/** The layout's own language is left unsaid, so that it changes with the layout. */
function settingsFor(layout: Layout, language: string): Guess {
  return {
    layout: layout.id,
    language: language === homeLanguageOf(layout) ? "" : language,
  };
}

const byPlace: Emulate = ({ keys }, { code }) => keys[code]?.[0];

function keep(layout: Layout, language: string): void {
  keepGuess(settingsFor(layout, language));
  if (!isInLatinLetters(language)) watchFirstLetter(layout.id, byPlace);
}

/** A layout in another script is of no use to an assignment, so its guess waits until they leave that. */
function putOff(layout: Layout, language: string): void {
  const [name, waiting] = [ownName("settings"), new AbortController()];
  function onMove(): void {
    if (ASSIGNMENT.test(location.hash)) return;
    waiting.abort();
    const isUnchosen =
      ownKeyboard.get()?.layout === us && settings.get().language === "";
    if (name !== ownName("settings") || !isUnchosen || !isGuessPutOff()) return;
    ownKeyboard.set(undefined);
    keep(layout, language);
  }
  putOffGuess();
  addEventListener(MOVING, onMove, { signal: waiting.signal });
}

/** An assignment is in English unless its steps say otherwise. The US layout needs nothing kept. */
function keepForAssignment(layout: Layout, language: string): OwnKeyboard {
  if (!isInLatinLetters(language)) {
    putOff(layout, language);
    return { layout: us, english: us };
  }
  if (layout.id !== us.id) keepGuess(settingsFor(layout, "en"));
  const english = inLanguage(layout, "en");
  return { layout: english, english };
}

/** The guess becomes their settings as soon as they do anything. */
function keepAtFirstAct(
  layout: Layout,
  language: string,
  keyboard: OwnKeyboard,
): void {
  const [guess, isLatin] = [
    settingsFor(layout, language),
    isInLatinLetters(language),
  ];
  const acting = new AbortController();
  function onAct(event: Event): void {
    const { key = "" } = event as Partial<KeyboardEvent>;
    if (key === "Shift" || key === "CapsLock") return;
    acting.abort();
    if (ownKeyboard.get() !== keyboard) return;
    if (ASSIGNMENT.test(location.hash)) {
      const latin = isLatin ? layout : us;
      // Any other is fetched whole once it is kept, and the screen waits for it.
      ownKeyboard.set(latin.id === us.id ? { layout: us } : undefined);
      keepForAssignment(layout, language);
      return;
    }
    const isOtherScript =
      !isLatin &&
      LETTER.test(key) &&
      NEEDS_ONLY_KEYS.exec(location.hash)?.[1] === undefined &&
      LATIN.test(key) !== LATIN.test(welcomeText());
    const standIn = isOtherScript
      ? { ...keyboard, emulate: byPlace }
      : keyboard;
    const holdNextScreen = (): void => {
      if (ownKeyboard.get() === standIn) ownKeyboard.set(undefined);
    };
    ownKeyboard.set(standIn);
    if (event.type === MOVING) holdNextScreen();
    else addEventListener(MOVING, holdNextScreen, { once: true });
    if (isOtherScript) keepGuess({ ...guess, keys: "place" });
    else if (!isLatin && LETTER.test(key) && !LATIN.test(key))
      keepGuess({ ...guess, keys: "computer" });
    else keep(layout, language);
  }
  for (const type of ["keydown", "click", MOVING])
    addEventListener(type, onAct, { capture: true, signal: acting.signal });
}

/** For someone who has typed nothing here, or only an assignment. Whoever has any setting keeps the US keyboard that they had. */
export async function firstKeyboard(): Promise<OwnKeyboard> {
  const name = ownName("settings");
  const isNew = (): boolean =>
    name === ownName("settings") &&
    (hasNoSettings() || isGuessPutOff()) &&
    !isSignedIn();
  const likely = isNew() ? firstGuess(navigator.language) : undefined;
  if (likely === undefined) return { layout: us };
  const { language } = likely;
  const isLatin = isInLatinLetters(language);
  const [usual, isUs] = await Promise.all([
    likely.layout === us.id ? us : fetchXkbLayout(likely.layout),
    isLatin && hasUsKeys(),
  ]);
  if (usual === undefined || !isNew()) return { layout: us };
  const layout = isUs && differsFromUs(usual) ? us : usual;
  if (ASSIGNMENT.test(location.hash))
    return keepForAssignment(layout, language);
  const keyboard = {
    layout: inLanguage(layout, language),
    english: isLatin ? inLanguage(layout, "en") : us,
  };
  if (NEEDS_ONLY_KEYS.test(location.hash) && !lastPlace())
    keepAtFirstAct(layout, language, keyboard);
  else keep(layout, language);
  return keyboard;
}
