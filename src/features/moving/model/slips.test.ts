import { expect, test } from "vitest";
import { pick, seededRandom } from "../../../core/random";
import { strokesIn } from "../../../core/review/strokes";
import { play } from "../../../core/round/testing/player";
import { missesByKey, slipFor, slippingKeys, totalOf } from "./slips";
import { moveOf } from "./testing/moves";
import { stageText } from "./text";

const move = await moveOf("us", "us(colemak)");
const everyKey = move.stages.at(-1)!;

/** Written out from the two layouts' tables: what Colemak types on each QWERTY letter's key. */
const QWERTY = "qwertyuiopasdfghjklzxcvbnm";
const COLEMAK = "qwfpgjluy;arstdhneizxcvbkm";
const atOldPlace = (key: string) => COLEMAK[QWERTY.indexOf(key)];

function strokesOf(text: string, keys: string) {
  const { round } = play(text).type(keys);
  return strokesIn(round.plan.setup, round.log);
}

/** Slips on some keys three times in ten, and fumbles any key one time in twenty. */
function simulate(habits: string, seed: number, rounds: number) {
  const random = seededRandom(seed);
  const planted = { slips: 0, others: 0 };
  const strokes = Array.from({ length: rounds }).flatMap(() => {
    const text = stageText(move, everyKey, [], random);
    const keys = Array.from(text, (key) => {
      if (habits.includes(key) && random() < 0.3) {
        planted.slips++;
        return atOldPlace(key) + key;
      }
      if (random() > 0.05) return key;
      planted.others++;
      const wrong = [...QWERTY].filter(
        (one) => one !== key && one !== atOldPlace(key),
      );
      return pick(random, wrong) + key;
    });
    return strokesOf(text, keys.join(""));
  });
  return { planted, misses: missesByKey(move, strokes) };
}

test.each([
  ["rs", 1],
  ["eiu", 2],
  ["", 3],
])("slips planted on %j are counted exactly, and named", (habits, seed) => {
  const { planted, misses } = simulate(habits, seed, 5);
  expect(planted.others).toBeGreaterThan(20);
  expect(totalOf(misses, "slips")).toBe(planted.slips);
  expect(totalOf(misses, "others")).toBe(planted.others);
  expect(slippingKeys(misses).sort().join("")).toBe(habits);
});

test("a key that slips comes up far more often", () => {
  const count = (slipping: string[]) =>
    [1, 2, 3, 4, 5]
      .map((seed) => stageText(move, everyKey, slipping, seededRandom(seed)))
      .join("")
      .split("p").length;
  expect(count(["p"])).toBeGreaterThan(3 * count([]));
});

test("a capital slips as its letter does, and a run of wrong keys is one miss", () => {
  expect(missesByKey(move, strokesOf("See", "RSfffexfe"))).toEqual([
    { key: "e", tries: 2, slips: 1, others: 1 },
    { key: "s", tries: 1, slips: 1, others: 0 },
  ]);
});

test("a key that stays cannot slip, and one that only changes level can", async () => {
  expect(slipFor(move, "a")).toBeUndefined();
  expect(slipFor(await moveOf("us", "fr"), "1")).toBe("&");
});

test("a slip onto a dead key is known by its accent", async () => {
  const bepo = await moveOf("fr", "fr(bepo)");
  expect(missesByKey(bepo, strokesOf("yy", "ŷyýy"))).toEqual([
    { key: "y", tries: 2, slips: 1, others: 1 },
  ]);
});

test("a sign on a layer slips to what that layer now has there", async () => {
  const split = await moveOf("us", "us(dvorak)", {
    board: "split36",
    fingers: "",
  });
  expect(["'", '"', "s"].map((key) => slipFor(split, key))).toEqual([
    "-",
    "_",
    "o",
  ]);
});
