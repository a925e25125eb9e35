import type { Input } from "../../core/round/activity";
import type { Instant } from "../../core/time";
import { BACKSPACE, DELETE_WORD } from "../../core/typing/typing";
import { timeOf } from "../clock";
import { belongsToInputMethod, erasure } from "./keyMeaning";

export interface CommitListener {
  /** Some committed text, of any length, or an erasure. */
  readonly onInput: (input: Input, at: Instant) => void;
  /** What is being composed now. It is empty once nothing is. */
  readonly onDraft: (draft: string, at: Instant) => void;
  /** Whether some text that came with no composition is to be dropped. */
  readonly refuses: (text: string) => boolean;
  /** Whether a last character that came with no composition is about to be rewritten. */
  readonly isUnfinished: (character: string) => boolean;
}

const TYPING =
  /^(insertText|insertReplacementText|deleteContentBackward)$|Composition/;

/**
 * Reports what an input method commits to a field, until the returned function is called.
 * Unlike `readKeys`, it leaves the text there and reads the changes: a Korean input method begins
 * the next syllable with the key that commits the last, and emptying the field would lose that key.
 */
export function readCommits(
  field: HTMLTextAreaElement,
  listener: CommitListener,
): () => void {
  let reported: readonly string[] = [];
  let isComposing = false;
  let isErasing = false;
  let ending: (() => void) | undefined;
  const nextTask = new MessageChannel();

  function empty(): void {
    field.value = "";
    reported = [];
  }

  function report(characters: readonly string[], at: Instant): void {
    const differsAt = reported.findIndex((one, i) => one !== characters[i]);
    const kept = differsAt < 0 ? reported.length : differsAt;
    for (let left = reported.length; left > kept; left--)
      listener.onInput(BACKSPACE, at);
    reported = characters;
    if (characters.length > kept)
      listener.onInput(characters.slice(kept).join(""), at);
  }

  function onKeyDown(event: KeyboardEvent): void {
    isErasing = event.code === "Backspace";
    const { length } = field.value;
    if (!isComposing && field.selectionStart !== length)
      field.setSelectionRange(length, length);
    // The Enter that picks a candidate is nothing to the page.
    if (belongsToInputMethod(event)) return event.stopPropagation();
    if (event.repeat && event.key.length === 1) event.preventDefault();
    const erase = erasure(event);
    if (erase === DELETE_WORD || (erase && length === 0)) {
      event.preventDefault();
      empty();
      listener.onInput(erase, timeOf(event));
    }
  }

  function onBeforeInput(event: InputEvent): void {
    if (isComposing) return;
    if (!TYPING.test(event.inputType) || listener.refuses(event.data ?? ""))
      event.preventDefault();
  }

  function onInput(event: Event): void {
    if (isComposing) return;
    const [characters, at] = [Array.from(field.value), timeOf(event)];
    const last = characters.at(-1) ?? "";
    const isNew = last !== reported[characters.length - 1];
    if (isNew) report(characters.slice(0, -1), at);
    const isHeld = isNew && listener.isUnfinished(last);
    if (!isHeld) report(characters, at);
    listener.onDraft(isHeld ? last : "", at);
  }

  function onCompositionEnd(event: CompositionEvent): void {
    const [characters, at] = [Array.from(field.value), timeOf(event)];
    // On a Mac, Backspace commits a syllable's only letter and then rubs it out.
    const isMeant = !isErasing;
    [isComposing, isErasing] = [false, false];
    // Leaving the field also ends a composition, and Chromium tells of that only afterwards.
    ending = (): void => {
      listener.onDraft("", at);
      if (document.activeElement !== field || !document.hasFocus()) empty();
      else if (isMeant) report(characters, at);
    };
    nextTask.port2.postMessage(null);
  }

  function settle(): void {
    const due = ending;
    ending = undefined;
    due?.();
  }

  const reading = new AbortController();
  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    const options = { signal: reading.signal };
    field.addEventListener(type, settle, options);
    field.addEventListener(type, handle, options);
  }
  nextTask.port1.onmessage = settle;
  on("keydown", onKeyDown);
  on("keyup", () => (isErasing = false));
  on("beforeinput", onBeforeInput);
  on("input", onInput);
  on("compositionstart", () => (isComposing = true));
  on("compositionupdate", (event) =>
    listener.onDraft(event.data, timeOf(event)),
  );
  on("compositionend", onCompositionEnd);
  return (): void => {
    reading.abort();
    ending = undefined;
    nextTask.port1.close();
    empty();
  };
}
