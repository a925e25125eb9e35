import type { Activity, Input } from "../../../core/round/activity";
import { ms, SECOND } from "../../../core/time";
import { BACKSPACE, DELETE_WORD } from "../../../core/typing/typing";
import type { ImeContent, Order } from "./formats";

/** The input method is at work. That runs the clock, and scores nothing. Any other input is an erasure or a commit. */
export const COMPOSING = "";

/** A character that stands in the text, and all those before it. */
export interface Entered {
  readonly character: string;
  readonly from: number;
  /** An extra one moves the cursor nowhere, and an early space moves it to the next word. */
  readonly to: number;
  readonly isRight: boolean;
  readonly before: Entered | undefined;
}

export interface Writing extends Pick<ImeContent, "order" | "text"> {
  readonly last: Entered | undefined;
  readonly right: number;
  readonly attempts: number;
  /** The word that each mistake was made in. */
  readonly missed: readonly string[];
  readonly isTimeUp: boolean;
}

export function cursorOf({ last }: Pick<Writing, "last">): number {
  return last?.to ?? 0;
}

export function typesSpaces({ language }: Order): boolean {
  return language === "ko";
}

function inOneWidth(text: string): string {
  return text
    .replace(/[\u3000\uff00-\uffef]+/gu, (other) => other.normalize("NFKC"))
    .normalize();
}

/** Input methods can be set to give any of the commas and full stops. */
function plain(character: string): string {
  return inOneWidth(character).replace("、", ",").replace("。", ".");
}

function charactersIn({ order }: Writing, commit: string): string[] {
  return Array.from(
    inOneWidth(commit).replace(/\s/gu, typesSpaces(order) ? " " : ""),
  );
}

function endOfWord(text: string, index: number): number {
  const space = text.indexOf(" ", index);
  return space < 0 ? text.length : space;
}

function startOfWord(text: string, index: number): number {
  return index <= 0 ? 0 : text.lastIndexOf(" ", index - 1) + 1;
}

function cursorAfter(state: Writing, character: string): number {
  const { order, text } = state;
  const from = cursorOf(state);
  if (!typesSpaces(order)) return from + (text[from + 1] === " " ? 2 : 1);
  if (character !== " ") return text[from] === " " ? from : from + 1;
  return from === startOfWord(text, from) ? from : endOfWord(text, from) + 1;
}

function withCharacter(state: Writing, character: string): Writing {
  const { text, last, right, attempts, missed } = state;
  const from = cursorOf(state);
  if (from >= text.length) return state;
  const to = cursorAfter(state, character);
  const isRight = plain(character) === plain(text.charAt(from));
  const word = text.slice(startOfWord(text, from), endOfWord(text, from));
  const leavesNothing = character === " " && to === from;
  return {
    ...state,
    last: leavesNothing ? last : { character, from, to, isRight, before: last },
    right: right + Number(isRight),
    attempts: attempts + 1,
    missed: isRight ? missed : [...missed, word],
  };
}

function erased(state: Writing, input: Input): Writing {
  let { last, right } = state;
  const start = startOfWord(state.text, last?.from ?? 0);
  while (last && last.from >= start) {
    right -= Number(last.isRight);
    last = last.before;
    if (input === BACKSPACE) break;
  }
  return { ...state, last, right };
}

function isErasure(input: Input): boolean {
  return input === BACKSPACE || input === DELETE_WORD;
}

/** What an input method commits is laid on the text, a character at a time. */
export const writing: Activity<ImeContent, Writing> = {
  name: "ime",
  clock: "typing",
  start: ({ order, text }) => ({
    order,
    text,
    last: undefined,
    right: 0,
    attempts: 0,
    missed: [],
    isTimeUp: false,
  }),
  weigh(state, input) {
    if (isErasure(input)) return state.last ? "unscored" : "ignored";
    return input === COMPOSING || charactersIn(state, input).length > 0
      ? "scored"
      : "ignored";
  },
  judge: (state, input) =>
    isErasure(input)
      ? erased(state, input)
      : charactersIn(state, input).reduce(withCharacter, state),
  expected: () => COMPOSING,
  status(state) {
    if (state.isTimeUp) return "timed-out";
    return cursorOf(state) < state.text.length ? "asking" : "finished";
  },
  deadline: ({ order }) =>
    order.mode === "seconds" ? ms(order.amount * SECOND) : undefined,
  expire: (state) => ({ ...state, isTimeUp: true }),
};
