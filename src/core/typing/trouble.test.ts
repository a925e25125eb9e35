import { expect, test } from "vitest";
import { drawingFor } from "../boards/onBoard";
import { us } from "../content/layouts/us";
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

test("the free rule offers to skip a character as soon as it is reached", () => {
  const signs = { capsLock: false, isHesitating: false };
  const after = (keys: string) =>
    troubleIn(play("aéb", "free").type(keys).round.state, us, signs);
  expect(after("")).toBeUndefined();
  expect(after("a")).toBe("no-such-key");
  expect(after("ae")).toBeUndefined();
  expect(after("ae⌫")).toBe("no-such-key");
});

test("Backspace goes back over a skip, and no further", () => {
  const player = play("abécd", "free").type("ab").key("Skip");
  const places = Array.from("c⌫⌫⌫", (key) => {
    const { cursor, correct } = player.type(key).round.state.place;
    return [cursor, correct];
  });
  expect(places).toEqual([
    [4, 3],
    [3, 2],
    [2, 2],
    [1, 1],
  ]);
});

test("no skip is offered for a Space or a capital that a keymap makes in an unread way", () => {
  const drawn = drawingFor(
    { board: "", fingers: "" },
    "both",
  )({ ...us, keymap: "split36\na" });
  const signs = { capsLock: false, isHesitating: true };
  const after = (text: string) =>
    troubleIn(play(text).type("a").round.state, drawn, signs);
  expect(["a b", "aA", "aé"].map(after)).toEqual([
    undefined,
    undefined,
    "no-such-key",
  ]);
});
