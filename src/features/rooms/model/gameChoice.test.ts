import { expect, test } from "vitest";
import { seededRandom } from "../../../core/random";
import { FIRST_CHOICE, withFreshText } from "./gameChoice";

test("a race of words is dealt from the host's language", () => {
  const { text } = withFreshText(FIRST_CHOICE, seededRandom(1), ["дом", "кот"]);
  expect(text).toMatch(/^(дом|кот)( (дом|кот)){24}$/);
});
