import { useMemo, type ReactElement } from "react";
import type { GameContent } from "../../engine/games/formats";
import { GAMES, scoreGame, type ScoredGame } from "../../engine/games/games";
import { Chips } from "../../ui/Chips";
import { countOf } from "../../ui/figures/format";
import { Notice } from "../../ui/Notice";
import { Aside, Card } from "../../ui/Page";

export interface GameReviewProps {
  readonly content: GameContent;
  readonly log: string;
}

const MOST_SHOWN = 30;

function scoreIfSound(
  content: GameContent,
  log: string,
): ScoredGame | undefined {
  try {
    return scoreGame(content, log);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** What a game's journal shows, for its player or their teacher. */
export function GameReview({ content, log }: GameReviewProps): ReactElement {
  const scored = useMemo(() => scoreIfSound(content, log), [content, log]);
  if (scored === undefined)
    return (
      <Notice>
        This round’s journal is damaged, so it cannot be looked at.
      </Notice>
    );
  const { troubleName } = GAMES[content.game];
  return (
    <Card>
      <h2>{troubleName}</h2>
      {scored.troubles.length === 0 ? (
        <Aside>None.</Aside>
      ) : (
        <Chips
          label={troubleName}
          chips={scored.troubles
            .slice(0, MOST_SHOWN)
            .map(([name, times]) => [name, countOf(times, "time")])}
        />
      )}
    </Card>
  );
}
