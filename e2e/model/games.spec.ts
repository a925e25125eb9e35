import { expect } from "@playwright/test";
import { allGames } from "../../src/core/catalog";
import { test } from "../drivers/learner";
import { ARCADE } from "../games/arcade";
import { allPassedThrough, coveringWalks } from "./paths";
import { GAME_SCENES } from "./scenes/games";
import { titleOf, walk } from "./walk";

/* Every transition that each game can take. `full/games.spec.ts` takes them from every state. */

const WALKS = GAME_SCENES.map((scene) => coveringWalks(scene));

for (const walks of WALKS)
  test(titleOf(walks), ({ learner }) => walk(learner, walks));

test("every game is walked through pausing, idling, any count-in and its end", () => {
  for (const game of allGames().map(({ name }) => name)) {
    const own = WALKS.filter(({ scene }) => scene.plan.activity.name === game);
    const passed = allPassedThrough(own);
    expect(passed, game).toEqual(
      expect.arrayContaining([
        "round.paused.blurred",
        "round.paused.hidden",
        "round.paused.held",
        "round.idle",
        "outcome finished",
      ]),
    );
    // The arcade, ten-key and input method tests wait for a key instead.
    expect(passed.includes("round.playing.counting-in"), game).toBe(
      ![...ARCADE, "ten-key", "ime"].some((name) => name === game),
    );
  }
});
