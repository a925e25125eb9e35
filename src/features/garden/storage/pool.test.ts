// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { layoutOf } from "../../../core/content/layouts/testing/shipped";
import { inLanguage } from "../../../core/layouts/inLanguage";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import "../../catalog";
import { updateCoach } from "../../coach/storage/coach";
import { loadLearnedLetters } from "./pool";

test("letters count whether they were earned in English or in the layout's language", async () => {
  const layout = layoutOf("de");
  ownKeyboard.set({ layout, english: inLanguage(layout, "en") });
  for (const [id, earned] of [
    ["de", "qx"],
    ["de@en", "xz"],
  ] as const)
    await updateCoach(id, (coach) => ({
      ...coach,
      alphabet: { ...coach.alphabet, earned, newest: "x" },
    }));
  expect(await loadLearnedLetters()).toMatch(/q.*x.*z/);
});
