import { expect, test } from "vitest";
import { us } from "../content/layouts/us";
import type { Moment } from "../round/activity";
import { toPassage } from "../typing/passage";
import { typing } from "../typing/typing";
import { inLanguage } from "./inLanguage";

test.each([
  ["Fußspuren", "Fussspuren", 0],
  ["Fußspuren", "Fusspuren", 0],
  ["Straße", "Strasse", 0],
  ["Maske", "Masske", 1],
])("%s typed as %s has %i errors", (text, keys, errors) => {
  const { inputFor } = inLanguage(us, "de");
  let state = typing.start({ passage: toPassage(text), rule: "strict" });
  for (const key of keys) {
    const input = inputFor!(state, key);
    if (input) state = typing.judge(state, input, {} as Moment);
  }
  expect([state.errors, state.place.isAtEnd]).toEqual([errors, true]);
});
