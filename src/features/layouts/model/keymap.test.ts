import { describe, expect, test } from "vitest";
import { readSpelledKeymap, spellKeymap } from "../../../core/boards/keymap";
import { lackingOn, onBoard } from "../../../core/boards/onBoard";
import { layoutOfArrangement } from "../../../core/layouts/arrangement";
import { strokeFor, type Layout } from "../../../core/layouts/layout";
import { isTeachable } from "../../../core/layouts/ownId";
import { qmk, thumbLetter, via } from "../files/testing/samples";
import { draftOf, keymapFor, withSwap, type Draft } from "./draft";
import { readKeymap } from "./keymap";
import type { FileLayout } from "./layoutFile";

function open(json: string): Draft {
  const { keys, keymap } = readKeymap(json) as FileLayout;
  return { ...draftOf("", { language: "en", keys }), keymap };
}

const drawn = (draft: Draft) =>
  onBoard(
    { ...layoutOfArrangement("", "", draft), keymap: keymapFor(draft) },
    { board: "", fingers: "" },
  );

/** The key, then its Shift, then its layer's keys, each as its row, hand and column. */
function way(layout: Layout, input: string) {
  const { key, shift, layer } = strokeFor(layout, input) ?? {};
  return [key, shift, ...(layer?.held ?? [])]
    .flatMap((one) => one?.spot ?? [])
    .join(" ");
}

describe("a 36-key keymap", () => {
  const draft = open(thumbLetter);

  test.each([
    ["e", "r4left6"],
    ["E", "r4left6 r2right4"],
    ["O", "r2right1 r2left4"],
    [" ", "r4right5"],
    ["Backspace", "r4right4"],
    ["7", "r1right4 r4left5"],
    ["5", "r2right3 r4left5"],
    ["@", "r1left2 r4right5"],
    ["&", "r1right4 r2left4 r4left5"],
    ["`", "r1left1 r4left5 r4right5"],
  ])("has %j at %s", (input, expected) => {
    expect(way(drawn(draft), input)).toBe(expected);
  });

  test("has a course, though a letter is on a thumb", () => {
    expect(isTeachable(draft)).toBe(true);
  });

  test("names what it lacks, and Shift makes nothing of the number pad", () => {
    expect(lackingOn(drawn(draft))).toEqual(expect.arrayContaining(["1", "%"]));
  });

  test("follows a swap of two keys", () => {
    const swapped = drawn(withSwap(draft, "Quote", "KeyQ"));
    expect([way(swapped, "q"), way(swapped, "E")]).toEqual([
      "r4left6",
      "r1left1 r2right4",
    ]);
  });

  test("is spelled as it was read, and anything else is refused", () => {
    const spelled = draft.keymap!;
    expect(spellKeymap(readSpelledKeymap(spelled)!)).toBe(spelled);
    for (const damaged of [
      "split36",
      "ansi\na",
      `${spelled} <b>`,
      spelled.replace("\n", "\na "),
    ])
      expect(readSpelledKeymap(damaged)).toBeUndefined();
  });
});

const [TOP, HOME] = ["Q W E R T Y U I O P", "A S D F G H J K L SCLN"];
const BOTTOM = "Z X C V B N M COMM DOT SLSH";
const ROWS = `TAB ${TOP} BSPC LCTL ${HOME} QUOT LSFT ${BOTTOM} ESC`;
const DIGITS = "ESC 1 2 3 4 5 6 7 8 9 0 GRV";
const LEFT = "TAB Q W E R T LCTL A S D F G LSFT Z X C V B";
const RIGHT = "BSPC P O I U Y QUOT SCLN L K J H ESC SLSH DOT COMM M N";
const SECOND = "TRNS MINS";

test.each([
  [
    "split36",
    "r1left2 r4left5",
    qmk(`${TOP} ${HOME} ${BOTTOM} MO(1) SPC ENT LSFT`, SECOND),
  ],
  [
    "split42",
    "r1left1 r4left5",
    qmk(`${ROWS} LGUI TL_LOWR SPC ENT TL_UPPR RALT`, SECOND),
  ],
  [
    "split58",
    "r0left1 r4left5",
    qmk(
      `${DIGITS} ${ROWS.replace("B N", "B LBRC RBRC N")} LALT LGUI MO(1) SPC ENT MO(2) BSPC RGUI`,
      SECOND,
    ),
  ],
  [
    "ortho48",
    "r1left1 r4left4",
    qmk(`${ROWS} NO LCTL LALT LGUI MO(1) SPC MO(2) LEFT DOWN UP RGHT`, SECOND),
  ],
  [
    "split42",
    "r1left1 r4left5",
    via(
      `${LEFT} NO NO NO LGUI FN_MO13 SPC ${RIGHT} NO NO NO RALT FN_MO23 ENT`,
      SECOND,
    ),
  ],
  [
    "split58",
    "r0left1 r4left5",
    via(
      `ESC 1 2 3 4 5 ${LEFT} NO LALT LGUI MO(1) SPC LBRC GRV 0 9 8 7 6 ${RIGHT} NO RGUI BSPC MO(2) ENT RBRC`,
      SECOND,
    ),
  ],
  [
    "split36",
    "r1left1 r4left5",
    via(
      `NO Q W E R T NO A S D F G NO Z X C V B NO NO NO LGUI MO(1) SPC NO P O I U Y NO SCLN L K J H NO SLSH DOT COMM M N NO NO NO RALT MO(2) ENT`,
      SECOND,
    ),
  ],
])("a keymap is drawn on %s: %#", (board, minus, json) => {
  const draft = open(json);
  expect(readSpelledKeymap(draft.keymap)?.board).toBe(board);
  expect([way(drawn(draft), "j"), way(drawn(draft), "-")]).toEqual([
    "r2right4",
    minus,
  ]);
});

test("a board with staggered rows has no keymap of its own", () => {
  const sixty = `${DIGITS} EQL BSPC TAB ${TOP} LBRC RBRC BSLS CAPS ${HOME} QUOT ENT LSFT ${BOTTOM} RSFT LCTL LGUI LALT SPC RALT MO(1) RCTL`;
  expect(open(qmk(sixty)).keymap).toBeUndefined();
});

test("a change of rows leaves the other layers as they are", () => {
  const draft = open(
    qmk(`${ROWS} LGUI MO(1) SPC ENT MO(2) RALT`, "TRNS MINS EQL"),
  );
  const swapped = drawn(withSwap(draft, "Minus", "Equal"));
  expect(way(swapped, "-")).toBe("r1left1 r4left5");
});

test("a Space and an Enter that cannot be read are named", () => {
  const draft = open(qmk(`${ROWS} LGUI MO(1) TD(0) TD(1) MO(2) RALT`));
  expect(lackingOn(drawn(draft))).toEqual(expect.arrayContaining([" ", "\n"]));
});

test("an Atreus is read without the two keys between its hands", () => {
  const draft = open(
    qmk(
      `${TOP} ${HOME} ${BOTTOM.replace("B N", "B GRV BSLS N")} ESC TAB LGUI LSFT BSPC LCTL LALT SPC MO(1) MINS QUOT ENT`,
      SECOND,
    ),
  );
  expect(draft.rows).toContain("z x c v b");
  expect(Array.from("zn -", (input) => way(drawn(draft), input))).toEqual([
    "r3left1",
    "r3right5",
    "r4right5",
    "r1left2 r4right4",
  ]);
});
