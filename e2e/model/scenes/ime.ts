import ko from "../../../src/core/content/languages/ko/common.json" with { type: "json" };
import { hashOf } from "../../../src/core/hash";
import { contentFor } from "../../../src/features/ime/model/content";
import {
  cursorOf,
  type Writing,
} from "../../../src/features/ime/model/writing";
import type { Move } from "../acts";
import { Oracle } from "../oracle";
import type { Scene } from "../scene";
import { gameSight, isAtHand, planOf } from "./anyGame";

const CONTENT = contentFor(
  {
    language: "ko",
    mode: "words",
    amount: 2,
    list: 200,
    hasPunctuation: false,
  },
  ko.words.split(" "),
  hashOf("a"),
);
/** One right move commits a word. A wrong one is a space before it, which leaves nothing behind. */
const [FIRST = "", LAST = ""] = CONTENT.text.split(/(?<= )/);

class ImeOracle extends Oracle {
  protected play(move: Move) {
    if (!this.hears()) return;
    if (move === "wrong") return this.count(false);
    const isLast = this.attempts > this.errors;
    for (let left = (isLast ? LAST : FIRST).length; left > 0; left--)
      this.count(true);
    if (isLast) this.end();
  }

  get sight() {
    const { said } = gameSight(this, {
      stage: {},
      says: "",
      ending: "Characters a minute",
    });
    return { said };
  }
}

export const IME: Scene<Writing, ImeOracle> = {
  name: "A test through an input method",
  totals: "game",
  acts: ["wrong"],
  plan: planOf(CONTENT),
  inputFor(move, state) {
    if (move === "wrong") return " ";
    return cursorOf(state) === 0 ? FIRST : LAST;
  },
  noteOn: (state, snapshot) => isAtHand(snapshot) && `at ${cursorOf(state)}`,
  prepare: () => (visit) => `#/test?words=2&language=ko&seed=a&visit=${visit}`,
  make(move, { page }, { attempts, errors }) {
    if (move === "wrong") return page.keyboard.insertText(" ");
    return page.keyboard.insertText(attempts === errors ? FIRST : LAST);
  },
  oracle: () => new ImeOracle({ clock: "typing" }),
};
