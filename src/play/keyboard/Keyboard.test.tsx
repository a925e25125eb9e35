// @vitest-environment jsdom
import { cleanup, render, screen } from "@testing-library/react";
import { afterEach, expect, test } from "vitest";
import { onBoard } from "../../core/boards/onBoard";
import { layoutOf } from "../../core/content/layouts/testing/shipped";
import { us } from "../../core/content/layouts/us";
import { strokeFor } from "../../core/layouts/layout";
import { forOneHand } from "../../core/layouts/oneHand";
import { Keyboard } from "./Keyboard";
import { strokeInWords } from "./strokeInWords";

afterEach(cleanup);

function codesIn(part: string) {
  return [...screen.getByTestId(part).children].map((cap) =>
    cap.getAttribute("data-code"),
  );
}

function fingers() {
  return [...document.querySelectorAll("[data-hand]")].map((hand) =>
    hand.getAttribute("data-finger"),
  );
}

test.each([
  ["e", ["KeyE"], ["middle", null]],
  ["O", ["KeyO", "ShiftLeft"], ["little", "ring"]],
  ["$", ["Digit4", "ShiftRight"], ["index", "little"]],
  [" ", ["Space"], [null, "thumb"]],
  ["é", [], [null, null]],
])("%j lights %j, under the fingers %j", (next, codes, leftAndRight) => {
  render(<Keyboard layout={us} next={next} />);
  expect(codesIn("next-keys")).toEqual(codes);
  expect(fingers()).toEqual(leftAndRight);
});

test("a wrong key is shown beside the right one", () => {
  render(<Keyboard layout={us} next="e" wrong={{ input: "R", count: 1 }} />);
  expect([codesIn("wrong-key"), codesIn("next-keys")]).toEqual([
    ["KeyR"],
    ["KeyE"],
  ]);
});

test.each([
  ["left", "a", ["KeyA"], "little"],
  ["right", "A", ["KeyA", "ShiftLeft"], "index"],
  ["left", " ", ["Space"], "thumb"],
] as const)("the %s hand alone types %j", (hand, next, codes, finger) => {
  render(<Keyboard layout={forOneHand(us, hand)} next={next} />);
  expect(codesIn("next-keys")).toEqual(codes);
  expect(fingers()).toEqual([finger]);
});

test("two dead keys in a row are numbered, and so is the Shift that one needs", () => {
  const layout = layoutOf("gr");
  render(<Keyboard layout={layout} next="ΐ" />);
  const caps = screen.getByTestId("next-keys").querySelectorAll("div");
  expect([...caps].map(({ dataset }) => [dataset.code, dataset.turn])).toEqual([
    ["KeyI", "3"],
    ["Semicolon", "1, 2"],
    ["ShiftLeft", "2"],
  ]);
  expect(strokeInWords(strokeFor(layout, "ΐ")!, layout)).toBe(
    "three keys: first your right little finger, then your right little finger, holding the left Shift, then your right middle finger",
  );
});

test("AltGr is held by the right thumb, when that hand is free", () => {
  render(<Keyboard layout={layoutOf("fr")} next="€" />);
  expect(fingers()).toEqual(["middle", "thumb"]);
});

test("a hint names the layer's key and its thumb", () => {
  const split = onBoard(us, { board: "split36", fingers: "" });
  expect(strokeInWords(strokeFor(split, "7")!, split)).toBe(
    "your right index finger, holding the layer key L1 with your left thumb",
  );
});
