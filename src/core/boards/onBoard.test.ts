import { describe, expect, test } from "vitest";
import { PUBLISHED } from "../content/layouts/published";
import { publishedLayout } from "../content/layouts/publishedLayout";
import { layoutOf } from "../content/layouts/testing/shipped";
import { us } from "../content/layouts/us";
import { strokeFor, type Layout } from "../layouts/layout";
import { positionOf } from "../layouts/positions";
import { BOARDS } from "./boards";
import { presetOf, withFinger, withPreset } from "./fingering";
import { isMoved } from "./isMoved";
import { drawingFor, lackingOn, onBoard } from "./onBoard";
import { otherTableFor } from "./tables";

const on = (board: string, layout = us, fingers = "") =>
  onBoard(layout, { board, fingers });

function fingerOn(layout: Layout, input: string) {
  const { hand, name } = strokeFor(layout, input)!.key.finger;
  return `${hand} ${name}`;
}

const NEWER = [
  layoutOf("us(colemak_dh)"),
  ...Object.keys(PUBLISHED).map(publishedLayout),
];

describe.each(BOARDS)("on %s", (board) => {
  test("every newer layout has a way to type each character, and no two share one", () => {
    for (const layout of NEWER) {
      const drawn = on(board, layout);
      const inputs = [" ", "\n", "Backspace", ...Object.values(us.keys).flat()];
      const ways = inputs.map((input) => {
        const { key, shift, layer } = strokeFor(drawn, input)!;
        return [key.left, key.row, Boolean(shift), layer?.number].join();
      });
      expect(new Set(ways).size, layout.id).toBe(inputs.length);
      expect([drawn.id, drawn.keys]).toEqual([layout.id, layout.keys]);
    }
  });

  test("no key lies on another, or has another's code", () => {
    const { positions } = on(board, layoutOf("de"));
    const overlapping = positions.filter((one) =>
      positions.some(
        (other) =>
          one !== other &&
          one.left + 0.01 < other.left + other.width &&
          other.left + 0.01 < one.left + one.width &&
          one.row + 0.01 < other.row + (other.height ?? 1) &&
          other.row + 0.01 < one.row + (one.height ?? 1),
      ),
    );
    expect(overlapping).toEqual([]);
    expect(new Set(positions.map(({ code }) => code)).size).toBe(
      Number(/\d+/.exec(board)?.[0] ?? positions.length),
    );
  });

  test("the letters keep their fingers", () => {
    for (const letter of "abcdefghijklmnopqrstuvwxyz")
      expect(fingerOn(on(board), letter)).toBe(fingerOn(us, letter));
  });
});

test("a small board has digits on one layer and their signs on the other", () => {
  const small = on("split36");
  expect(strokeFor(small, "4")).toMatchObject({
    key: { code: "KeyR", legend: ["4", undefined] },
    layer: { number: 1, held: [{ finger: { hand: "left", name: "thumb" } }] },
  });
  expect(strokeFor(small, "$")).toMatchObject({
    shift: undefined,
    layer: { number: 2 },
  });
  expect(strokeFor(on("split58"), "4")?.layer).toBeUndefined();
});

test("dead keys and AltGr are found on a small board", () => {
  const german = on("split36", layoutOf("de"));
  expect(lackingOn(german)).toEqual([]);
  expect(strokeFor(german, "é")?.first?.layer?.number).toBe(1);
  expect(strokeFor(german, "@")?.altGr?.finger.name).toBe("thumb");
});

test("what a board has no key for is named", () => {
  expect(lackingOn(on("ansi", layoutOf("de")))).toEqual(["<", ">"]);
});

test("a Japanese layout starts on JIS, with its two extra keys", () => {
  const japanese = on("", layoutOf("jp"));
  expect(
    ["|", "_", "]"].map((sign) => strokeFor(japanese, sign)?.key),
  ).toMatchObject([{ code: "IntlYen" }, { code: "IntlRo" }, { row: 2 }]);
  expect(strokeFor(japanese, " ")?.key.width).toBe(3);
});

describe("a fingering", () => {
  const angle = withPreset("", false, "angle");

  test("the angle mod moves Z, X and C inwards, on staggered rows only", () => {
    const fingers = (layout: Layout) =>
      Array.from("zxcv", (key) => fingerOn(layout, key).slice(5));
    expect(fingers(on("", us, angle))).toEqual([
      "ring",
      "middle",
      "index",
      "index",
    ]);
    expect(fingers(on("split42", us, angle))).toEqual(fingers(us));
    expect(presetOf(withPreset(angle, true, "usual"), false)).toBe("angle");
  });

  test("a key given to the other hand takes the other Shift, and can be given back", () => {
    const own = withFinger(angle, positionOf("KeyB"), 6);
    const drawn = drawingFor({ board: "", fingers: own }, "both")(us);
    expect(fingerOn(drawn, "b")).toBe("right index");
    expect(strokeFor(drawn, "B")?.shift?.code).toBe("ShiftLeft");
    expect([isMoved(drawn, "b"), isMoved(drawn, "v")]).toEqual([true, false]);
    expect(presetOf(own, false)).toBe("own");
    expect(withFinger(own, positionOf("KeyB"), 3)).toBe(angle);
  });

  test("damaged settings leave the usual board", () => {
    expect(on("cube", us, "KeyA.x-<>").positions).toEqual(us.positions);
  });
});

test("one hand keeps its fingering, on staggered rows", () => {
  const drawn = (board: string) =>
    drawingFor({ board, fingers: "KeyJ.9" }, "left")(us);
  expect(fingerOn(drawn("iso"), "j")).toBe("left index");
  expect(strokeFor(drawn("iso"), "\n")?.key.height).toBe(2);
  expect(drawn("split36").layers).toBeUndefined();
});

test.each([
  ["us(colemak_dh)", "iso", "us(colemak_dh_iso)"],
  ["us(colemak_dh_iso)", "split36", "us(colemak_dh_ortho)"],
  ["us(colemak_dh_ortho)", "jis", "us(colemak_dh)"],
  ["us(canary)", "ortho48", "us(canary_ortho)"],
  ["us(canary)", "iso", undefined],
  ["us(gallium)", "split58", "us(gallium_colstag)"],
  ["us(graphite)", "split58", undefined],
] as const)("%s on %s leads to %s", (id, board, table) => {
  expect(otherTableFor(id, board)).toBe(table);
});

test.each(["split36", "split42", "ortho48"])(
  "on %s, AltGr and a layer are held by different thumbs",
  (board) => {
    const italian = on(board, layoutOf("it"));
    const holders = Array.from("]}", (sign) => {
      const { altGr, layer } = strokeFor(italian, sign)!;
      return [altGr?.finger.hand, layer?.held[0]?.finger.hand];
    });
    expect(holders).toEqual([
      ["right", "left"],
      ["left", "right"],
    ]);
  },
);
