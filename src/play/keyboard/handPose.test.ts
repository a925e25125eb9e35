import { describe, expect, test } from "vitest";
import { onBoard } from "../../core/boards/onBoard";
import { layoutOf } from "../../core/content/layouts/testing/shipped";
import { us } from "../../core/content/layouts/us";
import { forOneHand } from "../../core/layouts/oneHand";
import { handPose, MIRROR_AT, ROW_HEIGHT, type Digit } from "./handPose";

const lengthOf = ([[x, y], tip]: Digit) => Math.hypot(tip[0] - x, tip[1] - y);
const resting = handPose(undefined, 0).digits;

describe.each([
  ["ANSI", us],
  ["ISO", layoutOf("fr")],
  ["ABNT", layoutOf("br")],
  ["JIS", onBoard(us, { board: "jis", fingers: "" })],
  [
    "the angle mod",
    onBoard(us, { board: "", fingers: "KeyC.3-KeyX.2-KeyZ.1" }),
  ],
  ...["ortho48", "ortho60", "split36", "split42", "split58"].map(
    (board) => [board, onBoard(us, { board, fingers: "" })] as const,
  ),
  ["the left hand", forOneHand(layoutOf("fr"), "left")],
  ["the right hand", forOneHand(layoutOf("fr"), "right")],
])("on every key of %s", (_, { positions, oneHand, inwards: byHand }) => {
  const poses = positions.map((key) => {
    const inwards = oneHand?.inwards ?? byHand?.[key.finger.hand] ?? 0;
    return { key, inwards, ...handPose(key, inwards) };
  });

  test("the finger lands on the key, below its label", () => {
    for (const { key, inwards, digits, pressing } of poses) {
      const [x, y] = digits[pressing]![1];
      const across =
        key.finger.hand === "left" ? x + inwards : 2 * MIRROR_AT - x - inwards;
      const down = y / ROW_HEIGHT - key.row;
      expect(across, key.code).toBeGreaterThan(key.left);
      expect(across, key.code).toBeLessThan(key.left + key.width);
      expect(down, key.code).toBeGreaterThan(0.85);
      expect(down, key.code).toBeLessThan((key.height ?? 1) + 0.15);
    }
  });

  test("no finger stretches by a third, or crosses its neighbour", () => {
    for (const { key, digits } of poses)
      for (const [index, digit] of digits.entries()) {
        expect(
          lengthOf(digit) / lengthOf(resting[index]!),
          key.code,
        ).toBeLessThan(4 / 3);
        if (index < 3)
          expect(
            digits[index + 1]![1][0] - digit[1][0],
            key.code,
          ).toBeGreaterThan(0.65);
      }
  });
});
