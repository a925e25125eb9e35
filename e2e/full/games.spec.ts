import { test } from "../drivers/learner";
import { everyWalk } from "../model/paths";
import { GAME_SCENES } from "../model/scenes/games";
import { titleOf, walk } from "../model/walk";

for (const walks of GAME_SCENES.flatMap(everyWalk))
  test(titleOf(walks), ({ learner }) => walk(learner, walks));
