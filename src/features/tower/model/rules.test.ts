import { expect, test } from "vitest";
import { keepsTheArcadesPromises } from "../../arcade/model/testing/everyGame";
import { roundOf } from "../../arcade/model/testing/players";
import { towerGame } from "./rules";

keepsTheArcadesPromises(towerGame);

test("a word builds a lit floor, a bare one after a slip, and none after two", () => {
  const { state } = roundOf(towerGame, "as ad fa").type("asaxdxxfa").round;
  expect(state).toMatchObject({ floors: ["lit", "bare"], hasCrumbled: true });
  expect(towerGame.rules.isWon(state)).toBe(false);
});

test("three clean words in a row bring a neighbour", () => {
  const round = roundOf(towerGame, "as ad fa as ad").type("as xad fa as ad");
  const { floors, run } = round.round.state;
  expect(floors).toEqual(["lit", "bare", "lit", "lit", "home"]);
  expect(run).toMatchObject({ attempts: 11, lastPoints: 40 });
});
