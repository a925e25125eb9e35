// @vitest-environment jsdom
import { cleanup, render, screen } from "@testing-library/react";
import { afterEach, expect, test } from "vitest";
import { us } from "../../content/layouts/us";
import { forOneHand } from "../../engine/layouts/oneHand";
import { Keyboard } from "./Keyboard";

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
