import { expect, test } from "vitest";
import { us } from "../../content/layouts/us";
import { play } from "../round/testing/player";
import { troubleIn } from "./trouble";

test.each([
  ["hi", "H", { capsLock: true }, "caps-lock"],
  ["hi", "HH", {}, undefined],
  ["HI", "H", { capsLock: true }, undefined],
  ["hi", "рр", {}, undefined],
  ["hi", "ршр", {}, "other-layout"],
  ["hi", "xxxx", {}, undefined],
  ["aé", "a", {}, undefined],
  ["aé", "a", { isHesitating: true }, "no-such-key"],
  ["aé", "ae", {}, "no-such-key"],
  ["да", "ж", { isHesitating: true }, undefined],
  ["да", "жжж", {}, "no-such-key"],
])("%s typed as %s, with %j: %s", (text, keys, signs, trouble) => {
  const { state } = play(text).type(keys).round;
  expect(
    troubleIn(state, us, { capsLock: false, isHesitating: false, ...signs }),
  ).toBe(trouble);
});
