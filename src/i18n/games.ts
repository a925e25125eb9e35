import { t } from "@lingui/core/macro";
import type { Game } from "../core/games/game";

/** A game's rules have its title in English, for scripts and the server. */
export function gameTitle({
  name,
  title,
}: Pick<Game, "name" | "title">): string {
  const titles: Partial<Record<string, string>> = {
    lyrics: t`Lyric Steps`,
    grammar: t`Grammar Blitz`,
    garden: t`Word Garden`,
    windfall: t`Windfall`,
    harbour: t`Harbour Lights`,
    dash: t`Shadow Dash`,
    tower: t`Cloud Tower`,
    "ten-key": t`Ten-key`,
    ime: t`Input method`,
  };
  return titles[name] ?? title;
}
