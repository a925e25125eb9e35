import { expect, test } from "vitest";
import { keepsTheArcadesPromises } from "../../arcade/model/testing/everyGame";
import {
  dealt,
  mashers,
  playOut,
  roundOf,
} from "../../arcade/model/testing/players";
import { seededRandom } from "../../../core/random";
import { shadowAt } from "./shadow";
import { dashGame } from "./rules";

keepsTheArcadesPromises(dashGame);

const { rules } = dashGame;
const course = dealt(dashGame, { keys: "asdfjkl", length: 100 });

test("the shadow runs each leg as it was run", () => {
  const race = roundOf(dashGame, "asdfj klasd", { earlierRace: [1000, 200] });
  const places = [2000, 5000, 5400, 9000].map((active) =>
    shadowAt(race.round.state, active),
  );
  expect(places).toEqual([2, 5, 7, 10]);
});

test("a wrong key gives the shadow three keys", () => {
  expect(roundOf(dashGame, "asdfj").key("x").round.state.lead).toBe(-3);
});

test("the next race is won by being quicker than this one, and lost by being slower", () => {
  const first = playOut(dashGame, course, (key) => [key, 800]);
  const next = { ...course, earlierRace: rules.raceOf!(first) };
  expect(next.earlierRace).toEqual([800, 800, 800, 800, 800]);
  const [quicker, slower] = [770, 830].map((wait) =>
    playOut(dashGame, next, (key) => [key, wait]),
  );
  expect([quicker!, slower!].map(rules.isWon)).toEqual([true, false]);
  expect(quicker!.run.score - slower!.run.score).toBe(5 * quicker!.length);
});

test("no mashing of two keys beats the slowest shadow", () => {
  for (let seed = 0; seed < 10; seed++) {
    const slow = { ...dealt(dashGame, { keys: "fj" }, seed), pace: 6000 };
    for (const hands of mashers("fj", 25, seededRandom(seed)))
      expect(rules.isWon(playOut(dashGame, slow, hands))).toBe(false);
  }
});

test("a race with no timer leaves no shadow", () => {
  const untimed = { ...course, limit: "lifted" } as const;
  const state = playOut(dashGame, untimed, (key) => [key, 800]);
  expect(rules.raceOf!(state)).toBeUndefined();
});
