// @vitest-environment jsdom
import { describe, expect, test } from "vitest";
import { keyAt } from "../../../core/layouts/arrangement";
import type { Refusal } from "../../../core/refusal";
import { withRows, withSwap, type Draft } from "../model/draft";
import { readLayoutFile } from "./readLayoutFile";
import { keylayout, klc, qmk, via } from "./testing/samples";

const open = async (content: string | Uint8Array<ArrayBuffer>) =>
  (await readLayoutFile(new File([content], "mine.txt"))) as Draft;
const utf16 = (text: string) => Uint8Array.from(Buffer.from(text, "utf16le"));
const letterRows = ({ rows }: Draft) =>
  rows.replaceAll(" ", "").split("\n").slice(1);
const COLEMAK = ["qwfpgjluy;[]\\", "arstdhneio'", "zxcvbkm,./"];

describe("a .klc", () => {
  test.each(
    Object.entries({
      "UTF-8": klc,
      "UTF-16": utf16(`\ufeff${klc.replaceAll("\n", "\r\n")}`),
      "UTF-16 with no mark": utf16(klc),
      "big-endian UTF-16": Uint8Array.from(
        Buffer.from(`\ufeff${klc}`, "utf16le").swap16(),
      ),
    }),
  )("is read in %s", async (_, content) => {
    const draft = await open(content);
    expect(letterRows(draft)).toEqual(COLEMAK);
    expect(draft).toMatchObject({ name: "My Colemak", language: "de" });
    expect(keyAt(draft.keys, "KeyA")).toEqual(["a", "A", "ä", "◌́"]);
  });

  test.each([
    ["0061 00e0\n0065 00e8\n0063 00e7\n0020 00b4", "◌̀"],
    ["0061 03b1\n0062 03b2\n0065 00e9", ""],
    ["0020 00b4", "◌́"],
    ["0061 0105\n007a 017c\n006e 0144", "◌́"],
  ])("goes by what a dead key's table does: %#", async (table, input) => {
    const { keys } = await open(klc.replace("0061\t00e1", table));
    expect(keyAt(keys, "KeyA")[3]).toBe(input);
  });

  test("keeps a key's AltGr levels when it is moved", async () => {
    const swapped = withSwap(await open(klc), "KeyA", "KeyQ");
    const retyped = withRows(swapped, swapped.rows.replace("a w", "w a"));
    expect([
      keyAt(swapped.keys, "KeyQ")[2],
      keyAt(retyped.keys, "KeyW")[2],
    ]).toEqual(["ä", "ä"]);
  });
});

test("a .keylayout is read through its modifiers, actions and base maps", async () => {
  const draft = await open(keylayout);
  expect(letterRows(draft)).toEqual(COLEMAK);
  expect(draft.name).toBe("Mine & yours");
  expect(keyAt(draft.keys, "KeyA")).toEqual(["a", "A", "◌́", ""]);
});

test("a .keylayout that needs the section key is ISO", async () => {
  const { keys } = await open(keylayout.replace("§", "ñ"));
  expect([
    keyAt(keys, "Backquote")[0],
    keyAt(keys, "IntlBackslash")[0],
  ]).toEqual(["ñ", "`"]);
});

const [TOP, HOME, BOTTOM] = [
  "Q W F P G J L U Y SCLN",
  "LGUI_T(KC_A) R S T D H N E I LT(1,KC_O)",
  "Z X C V B K M COMM DOT SLSH",
];
const DIGITS = "1 2 3 4 5 6 7 8 9 0";
const ANSI = `ESC F1 GRV ${DIGITS} MINS EQL BSPC TAB ${TOP} LBRC RBRC BSLS CAPS ${HOME} QUOT ENT LSFT ${BOTTOM} RSFT LCTL SPC`;
const THUMBS = "LGUI MO(1) SPC ENT MO(2) RALT";
const SIX_COLUMNS = `TAB ${TOP} BSPC LCTL ${HOME} QUOT LSFT ${BOTTOM} ESC`;

test.each(
  Object.entries({
    "an ANSI board": qmk(ANSI),
    "an ISO board": qmk(
      ANSI.replace(" BSLS", "")
        .replace("QUOT", "QUOT NUHS")
        .replace("LSFT", "LSFT NUBS"),
    ),
    "36 keys": qmk(`${TOP} ${HOME} ${BOTTOM} ${THUMBS}`),
    "42 keys": qmk(`${SIX_COLUMNS} ${THUMBS}`),
    "48 keys": qmk(`${SIX_COLUMNS} ${THUMBS} ${THUMBS}`),
    "58 keys": qmk(
      `ESC ${DIGITS} BSPC ${SIX_COLUMNS.replace("B K", "B LBRC RBRC K")} ${THUMBS} DEL TRNS`,
    ),
    "60 keys in a grid": qmk(
      `ESC ${DIGITS} BSPC ${SIX_COLUMNS} ${THUMBS} ${THUMBS}`,
    ),
    "VIA, with gaps": via(
      ANSI.replace("LSFT", "LSFT NO").replace(" ENT", " NO ENT"),
    ),
    "VIA, in mirrored halves": via(
      `TAB Q W F P G LCTL A R S T D LSFT Z X C V B NO NO NO LGUI MO(1) SPC
      BSPC SCLN Y U L J QUOT O I E N H ESC SLSH DOT COMM M K NO NO NO RALT MO(2) ENT`,
    ),
  }),
)("a keymap is read for %s", async (_, json) => {
  expect(letterRows(await open(json))).toEqual(COLEMAK);
});

test.each([
  ["", { code: "file-empty" }],
  ["x".repeat(2_000_001), { code: "file-too-large" }],
  ["Dear Sam,\nHello.", { code: "not-a-layout" }],
  [klc.replace("ENDKBD", ""), { code: "klc-cut-short" }],
  [klc.replace("0071", "00zz"), { code: "klc-line", line: 26 }],
  [keylayout.slice(0, 900), { code: "keylayout-damaged" }],
  [qmk(ANSI).slice(0, -9), { code: "json-damaged" }],
  ['{"layouts": {"keymap": []}}', { code: "keymap-without-layers" }],
  [qmk(DIGITS), { code: "few-letters" }],
  [
    via(`${TOP} ${HOME} ${BOTTOM} ${THUMBS} NO NO NO NO`),
    { code: "keymap-rows-unclear" },
  ],
])("a file that cannot be read says why: %#", async (content, reason) => {
  expect(((await open(content)) as unknown as Refusal).reason).toEqual(reason);
});
