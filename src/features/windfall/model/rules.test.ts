import { expect, test } from "vitest";
import { keepsTheArcadesPromises } from "../../arcade/model/testing/everyGame";
import { dealt, roundOf } from "../../arcade/model/testing/players";
import { COLUMNS, IN_THE_AIR } from "./deal";
import { windfallGame } from "./rules";

keepsTheArcadesPromises(windfallGame);

test("only the lowest apple can be caught, and a slip bruises it", () => {
  const { run } = roundOf(windfallGame, "f j f").type("fffj").round.state;
  expect(run).toMatchObject({ done: 2, errors: 2, score: 12, missed: "j" });
});

test("nothing falls before the first key", () => {
  const round = roundOf(windfallGame, "f j").at(100);
  expect([round.face, round.round.state.run.lost]).toEqual(["waiting", 0]);
});

test("an apple that lands is a miss, and slows the others", () => {
  const round = roundOf(windfallGame, "f j d k s l").key("f");
  const lands = round.round.alarm! / 1000;
  expect(round.at(lands - 0.001).round.state.run.lost).toBe(0);
  const { run, drifters } = round.at(lands).round.state;
  expect(run).toMatchObject({ lost: 1, errors: 1, pace: 1250, missed: "" });
  expect(drifters[0]?.target).toBe("d");
});

test("apples spell nothing unwanted, in their order or across the screen", () => {
  const keys = dealt(windfallGame, { keys: "as", length: 600 }).targets.split(
    " ",
  );
  const screens = keys.map((_, lowest) => {
    const columns = Array<string>(COLUMNS).fill("");
    for (let at = lowest; at < lowest + IN_THE_AIR; at++)
      columns[at % COLUMNS] = keys[at] ?? "";
    return columns.join("");
  });
  expect([keys.join(""), ...screens].join(" ")).not.toContain("ass");
});
