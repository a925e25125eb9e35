import { t } from "@lingui/core/macro";
import { allGames } from "../core/catalog";
import { TUTORS } from "../core/history/imported";
import type { Kind } from "../core/progress/selection";
import { gameTitle } from "./games";

export function kindNames(): Readonly<Record<Kind, string>> {
  const games = allGames().map((game) => [game.name, gameTitle(game)] as const);
  return {
    lesson: t`Lesson`,
    level: t`Level`,
    coach: t`Coach`,
    test: t`Test`,
    text: t`Own text`,
    link: t`Link`,
    dictation: t`Dictation`,
    assignment: t`Assignment`,
    room: t`Live race`,
    ...TUTORS,
    ...Object.fromEntries(games),
    ime: t`Input method`,
  } as Record<Kind, string>;
}
