import { expect, test } from "vitest";
import { us } from "../../content/layouts/us";
import { play } from "../round/testing/player";
import { troubleIn } from "./trouble";

test.each([
  ["hi", "H", true, "caps-lock"],
  ["hi", "HH", false, "caps-lock"],
  ["hi", "H", false, undefined],
  ["HI", "H", true, undefined],
  ["hi", "рр", false, undefined],
  ["hi", "ршр", false, "other-layout"],
  ["hi", "xxxx", false, undefined],
  ["é", "e", false, "no-such-key"],
])("%s typed as %s, Caps Lock %s: %s", (text, keys, capsLock, trouble) => {
  expect(troubleIn(play(text).type(keys).round.state, us, capsLock)).toBe(
    trouble,
  );
});
