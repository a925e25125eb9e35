import { expect, test } from "vitest";
import { keepsTheArcadesPromises } from "../../arcade/model/testing/everyGame";
import { roundOf } from "../../arcade/model/testing/players";
import { harbourGame } from "./rules";

keepsTheArcadesPromises(harbourGame);

const atSea = (round: ReturnType<typeof sailing>) =>
  round.round.state.drifters.map(({ target }) => target);
const sailing = (words: string) => roundOf(harbourGame, words);

test("a first key chooses any boat, and then only its word counts", () => {
  const round = sailing("ask dad fad sad").type("fdad");
  expect(atSea(round)).toEqual(["ask", "dad", "sad"]);
  expect(round.round.state.run).toMatchObject({ errors: 1, missed: "a" });
});

test("a key that begins no word is a slip, for which no key is blamed", () => {
  const { run } = sailing("ask dad").type("x").round.state;
  expect(run).toMatchObject({ errors: 1, missed: "", lastGo: undefined });
});

test("a boat waits until no other begins with its key", () => {
  const round = sailing("as ask dad");
  expect(atSea(round)).toEqual(["as", "dad"]);
  expect(atSea(round.type("as"))).toEqual(["dad", "ask"]);
});

test("the fifth boat is golden: it overtakes the others, and counts double", () => {
  const round = sailing("abcd bcde cdef defg efgh").type("abcdbcde");
  expect(harbourGame.rules.targetOf(round.round.state)).toBe("efgh");
  expect(round.type("efgh").round.state.run.lastPoints).toBe(4 * 10 * 2 * 2);
});

test("a word in hand is kept when another boat runs aground", () => {
  const round = sailing("as dad").type("d");
  round.at(round.round.alarm! / 1000).type("ad");
  expect(round.round.state.run).toMatchObject({ lost: 1, done: 1, errors: 1 });
  expect(round.phase).toBe("level-complete");
});
