import type { GameName, GameStep } from "../../core/games/game";
import { gameOfStep, titleOfGame } from "../../core/games/steps";
import { features } from "../catalog";
import type { GamePage, GameStepPage } from "../feature";
import { gameTitle } from "../../i18n/games";

export function gamePages(): GamePage[] {
  return features.get().flatMap(({ game }) => game ?? []);
}

export function pageOfGame(name: GameName): GamePage {
  const page = gamePages().find((one) => one.name === name);
  if (page === undefined) throw new Error(`${name} is not in app/catalog`);
  return page;
}

export function pageOfStep(step: GameStep): GameStepPage {
  const page = pageOfGame(gameOfStep(step).name).step;
  if (page === undefined) throw new Error(`${step.kind} has no page`);
  return page;
}

export function titleOfStep(step: GameStep): string {
  const game = gameOfStep(step);
  const page = gamePages().find(({ name }) => name === game.name);
  const title = page?.step?.titleOf?.(step) ?? titleOfGame(step);
  return title === game.title ? gameTitle(game) : title;
}

export function troubleInWords(game: GameName, name: string): string {
  const page = gamePages().find((one) => one.name === game);
  return page?.troubles.inWords?.(name) ?? name;
}
