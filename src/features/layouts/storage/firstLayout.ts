import type { AnyActorRef } from "xstate";
import { us } from "../../../core/content/layouts/us";
import type { Settings } from "../../../core/history/settings";
import { COMMON_LAYOUTS } from "../../../core/layouts/guess";
import { homeLanguageOf, languageOn } from "../../../core/layouts/language";
import type { Layout } from "../../../core/layouts/layout";
import { hasScriptOf } from "../../../core/layouts/typedLanguages";
import { Refusal } from "../../../core/refusal";
import { pathOf } from "../../../platform/address";
import {
  forgetGuess,
  hasNoSettings,
  isLayoutGuessed,
  keepGuess,
} from "../../../platform/storage/guessed";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { offerUndo, undoable } from "../../../platform/undo";
import { roundOnShow } from "../../../play/round/tree";
import {
  ownKeyboard,
  type OwnKeyboard,
} from "../../../play/typing/ownKeyboard";
import type { TypingActor } from "../../../play/typing/plan";

/* The layout and the language on the welcome, where a change of one leaves the other. */

type Choice = Pick<Settings, "layout" | "language">;

/** A layout that is fetched, and can take a guessed one's place between two keys. */
export interface Replacement {
  readonly choice: Choice;
  readonly keyboard: OwnKeyboard;
}

function languageTyped(): string {
  const layout = ownKeyboard.get()?.layout;
  return (layout && languageOn(layout)) ?? "";
}

function choiceOf(layout: Layout): Choice {
  const language = languageTyped();
  const isSaid =
    hasScriptOf(layout, language) && language !== homeLanguageOf(layout);
  return { layout: layout.id, language: isSaid ? language : "" };
}

/** Any stored setting ends the guessing, so what is shown is kept before the first. */
export function keepShownGuess(): void {
  const layout = ownKeyboard.get()?.layout;
  if (layout && hasNoSettings())
    keepGuess({ layout: layout.id, language: layout.language ?? "" });
}

/** A layout in another script goes by where the keys are, which serves whichever script the computer is set to. */
export function chooseFirstLayout(layout: Layout): void {
  const wasLatin = hasScriptOf(ownKeyboard.get()?.layout ?? us, "en");
  const isLatin = hasScriptOf(layout, "en");
  undoable.set(undefined);
  forgetGuess();
  changeSettings({
    ...choiceOf(layout),
    ...(!(isLatin && wasLatin) && { keys: isLatin ? "computer" : "place" }),
  });
}

/** What is left to type of the welcome, if that is in play. It is the one round with no result for a new layout to spoil. */
function restOfWelcome(actor: AnyActorRef): string | undefined {
  const round = roundOnShow(actor) as TypingActor | undefined;
  const { plan, state, outcome } = round?.getSnapshot().context ?? {};
  return plan?.label.source.kind === "welcome" && outcome === null
    ? state?.passage.text.slice(state.place.cursor)
    : undefined;
}

/** Undefined where the layout may only be offered. `actor` is any in the page's tree. */
export async function replacementBy(
  id: string,
  actor: AnyActorRef,
): Promise<Replacement | undefined> {
  const isOpen = (): boolean => !!restOfWelcome(actor) && isLayoutGuessed();
  if (!isOpen()) return undefined;
  const { loadKeyboard } = await import("../../../play/typing/loadKeyboard");
  const { loadLayout } = await import("../../../platform/loadLayout");
  // A few keys do not tell one rare variant from the next.
  if (id.includes("(") && !COMMON_LAYOUTS.includes(id)) return undefined;
  const layout = await loadLayout(id);
  // Keys of another script are more often a computer that was left on its other layout.
  if (layout instanceof Refusal || !hasScriptOf(layout, languageTyped()))
    return undefined;
  const choice = choiceOf(layout);
  const keyboard = await loadKeyboard({ ...settings.get(), ...choice });
  return keyboard instanceof Refusal || !isOpen()
    ? undefined
    : { choice, keyboard };
}

/** The welcome goes on from its caret. Its end may be a few keys away, so the way back lasts into level 1. */
export function replaceGuess(
  { choice, keyboard }: Replacement,
  actor: AnyActorRef,
  news: string,
  onUndo: () => void,
): void {
  const { layout, language } = settings.get();
  ownKeyboard.set({ ...keyboard, welcomeRest: restOfWelcome(actor) });
  // A language that they chose must not become a guess.
  keepGuess(choice.language === language ? { layout: choice.layout } : choice);
  function undo(): void {
    onUndo();
    forgetGuess();
    const isLanguageLeft = settings.get().language === choice.language;
    changeSettings({ layout, ...(isLanguageLeft && { language }) });
  }
  offerUndo(news, undo);
  const offered = undoable.subscribe(() => {
    offered.unsubscribe();
    if (!undoable.get() && pathOf(location.hash) === "/levels/1")
      offerUndo(news, undo);
  });
}
