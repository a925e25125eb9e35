import type { Layout } from "../layouts/layout";
import { positionOf, type Position } from "../layouts/positions";
import { positionsOf } from "../layouts/shapes";
import type { Staggered } from "./boards";

function like(code: string, change: Partial<Position>): Position {
  return { ...positionOf(code), ...change };
}

function besideSpace(code: string, left: number, label: string): Position {
  const hand = left < 5 ? "left" : "right";
  const finger = { hand, name: "thumb" } as const;
  return { code, row: 4, left, width: 1.25, finger, legend: [label] };
}

/** How it differs from ABNT, which has its Enter and its key beside the right Shift. */
const JIS: readonly Position[] = [
  like("Backspace", { code: "IntlYen", width: 1 }),
  like("Backspace", { left: 14, width: 1 }),
  positionOf("ShiftLeft"),
  besideSpace("NonConvert", 3.75, "無変換"),
  like("Space", { left: 5, width: 3 }),
  besideSpace("Convert", 8, "変換"),
  besideSpace("KanaMode", 9.25, "かな"),
];

function jis(hasAltGr: boolean): Position[] {
  const shared = positionsOf("abnt", hasAltGr)
    .filter(({ code }) => code !== "IntlBackslash")
    .filter(({ code }) => !JIS.some((own) => own.code === code))
    .map((key) => (key.code === "AltRight" ? { ...key, left: 10.5 } : key));
  return [...shared, ...JIS]
    .map((key): Position =>
      key.code === "Backspace" ? { ...key, legend: ["⌫"] } : key,
    )
    .sort((one, other) => one.row - other.row || one.left - other.left);
}

export function hasAltGr({ positions }: Layout): boolean {
  return positions.some(({ code }) => code === "AltRight");
}

export function staggeredKeys(board: Staggered, layout: Layout): Position[] {
  return board === "jis"
    ? jis(hasAltGr(layout))
    : positionsOf(board, hasAltGr(layout));
}

export function isJapanese({ id }: Layout): boolean {
  return /^jp\b/.test(id);
}

/** A Japanese layout's file lacks these two keys, and its course is made from the file. */
export function withJisKeys(layout: Layout): Layout["keys"] {
  if (!isJapanese(layout)) return layout.keys;
  const isKana = layout.keys.KeyA?.[0] === "チ";
  return {
    IntlYen: isKana ? ["ー", ""] : ["¥", "|"],
    IntlRo: ["\\", "_"],
    ...layout.keys,
  };
}
