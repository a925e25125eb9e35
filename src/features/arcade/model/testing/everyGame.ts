import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { unwantedStrings } from "../../../../core/content/english/unwanted";
import { contentFormat } from "../../../../core/games/formats";
import { scoreGame } from "../../../../core/games/score";
import { contentOfGame } from "../../../../core/games/steps";
import { withLimitLifted } from "../../../../core/games/timeLimit";
import { seededRandom } from "../../../../core/random";
import { targetsOf } from "../formats";
import type { ArcadeGame, ArcadeState } from "../game";
import { gradeOf } from "../grade";
import {
  careful,
  dealt,
  LETTERS,
  mashers,
  paceOf,
  playOut,
  roundOf,
} from "./players";

const SEEDS = [1, 2, 3, 4];

/** What the arcade promises of each of its games. */
export function keepsTheArcadesPromises<State extends ArcadeState>(
  game: ArcadeGame<State>,
) {
  const { rules } = game;
  const forms = rules.hasTimer ? [false, true] : [true];

  describe.each([5, 12, 25])("at %i words a minute", (wpm) => {
    test.each(["fj", "asdf", "asdfjkl;"])(
      "the luckiest mashing of %s does worse than the worst careful round",
      (keys) => {
        for (const isUntimed of forms) {
          const rounds = SEEDS.map((seed) => {
            const random = seededRandom(seed * wpm);
            const content = dealt(game, { keys, length: 60, isUntimed }, seed, {
              usualTime: paceOf(wpm),
            });
            return {
              cared: playOut(game, content, careful(wpm, random)),
              mashed: mashers(keys, wpm, random).map((hands) =>
                playOut(game, content, hands),
              ),
            };
          });
          const mashed = rounds.flatMap((round) => round.mashed);
          expect(Math.max(...mashed.map(({ run }) => run.score))).toBeLessThan(
            Math.min(...rounds.map(({ cared }) => cared.run.score)),
          );
          for (const state of mashed)
            expect(gradeOf(rules, state).stars).toBe(0);
        }
      },
    );

    test("it finds the speed of a newcomer, who loses little meanwhile", () => {
      const runs = SEEDS.map((seed) => {
        const content = dealt(game, { keys: LETTERS }, seed);
        return playOut(game, content, careful(wpm, seededRandom(seed))).run;
      });
      for (const { pace, lost, done } of runs) {
        expect(pace / paceOf(wpm)).toBeGreaterThan(0.75);
        expect(pace / paceOf(wpm)).toBeLessThan(1.5);
        expect(lost / (lost + done)).toBeLessThan(0.1);
      }
    });
  });

  test.each(["fj", "as", "kd", "poe", "12", "aS;", "фыва", LETTERS])(
    "it deals a whole round from %s alone, with nothing unwanted in it",
    (keys) => {
      for (const seed of SEEDS) {
        const targets = targetsOf(dealt(game, { keys, length: 200 }, seed));
        const all = Array.from(targets.join(""));
        expect(all.filter((key) => !keys.includes(key))).toEqual([]);
        expect(all.length).toBe(200);
        const shown = targets.join(" ").toLowerCase();
        expect(unwantedStrings.filter((one) => shown.includes(one))).toEqual(
          [],
        );
      }
    },
  );

  test("a weak key comes three times as often, and one that is not learned never", () => {
    const timesOf = (key: string, weak: string[]) =>
      dealt(game, { keys: LETTERS, length: 600 }, 1, { weak }).targets.split(
        key,
      ).length - 1;
    expect(timesOf("v", ["7", "v"])).toBeGreaterThan(3 * timesOf("v", []));
    expect(timesOf("7", ["7", "v"])).toBe(0);
  });

  test("a stored journal scores as the round did, through slips, a pause and a long wait", () => {
    const content = dealt(game, { keys: "asdf", length: 30 });
    const round = roundOf(game, content.targets, content);
    const { activity } = round.plan;
    for (let key = 1, at = 0; round.phase !== "level-complete"; key++) {
      round.at((at += key === 9 ? 25 : 0.7));
      if (key === 5) round.send("escape").send("resume");
      round.key(key % 7 ? (activity.expected!(round.round.state) ?? "") : "§");
    }
    const { state, log } = round.round;
    const stored = v.parse(contentFormat, JSON.parse(JSON.stringify(content)));
    expect(state.run.errors).toBeGreaterThan(2);
    expect(scoreGame(stored, log)).toMatchObject({
      tally: game.tallyOf(state),
      isEnded: true,
      pauses: 1,
    });
  });

  test("with no timer, waiting changes nothing", () => {
    const content = withLimitLifted(dealt(game, { keys: "asdf", length: 30 }));
    const ended = (wait: number) =>
      playOut(game, content, (key) => [key, wait]);
    const [quick, slow] = [ended(100), ended(29_000)];
    expect(game.tallyOf(slow)).toEqual(game.tallyOf(quick));
    expect(gradeOf(rules, slow).stars).toBe(3);
  });

  test("every pupil's round is the step that was set, and no other", () => {
    const step = { kind: rules.name, keys: "", length: 40 };
    const identityOf = (more: object) =>
      game.identityOf(contentOfGame({ ...step, ...more }) as never);
    const own = dealt(game, { keys: "", length: 40 }, 1, { keys: ["f", "j"] });
    expect(game.identityOf(withLimitLifted(own))).toBe(identityOf({}));
    expect(identityOf({ length: 41 })).not.toBe(identityOf({}));
    expect(identityOf({ keys: "fj" })).not.toBe(identityOf({}));
    expect(contentOfGame({ ...step, keys: "ff" })).toBeUndefined();
  });
}
