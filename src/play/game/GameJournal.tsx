import { plural, t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import { IfPossible } from "../../ui/WhenReady";
import { scoreGame, type ScoredGame } from "../../core/games/score";
import { timeLimitOf } from "../../core/games/timeLimit";
import { Chips } from "../../ui/Chips";
import { Notice } from "../../ui/Notice";
import { Aside, Card } from "../../ui/Page";
import type { JournalProps } from "../feature";
import { troubleInWords, pageOfGame } from "./pages";
import type { GameContent } from "../../core/games/game";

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
export function GameJournal({
  content,
  log,
  day,
}: JournalProps<GameContent>): ReactElement {
  const scored = useMemo(() => scoreIfSound(content, log), [content, log]);
  if (scored === undefined)
    return (
      <Notice>
        {t`This round’s journal is damaged, so it cannot be looked at.`}
      </Notice>
    );
  const { troubles, Replay, Details } = pageOfGame(content.game);
  const troubleName = troubles.own();
  return (
    <>
      {timeLimitOf(content) === "lifted" && (
        <Aside>{t`The player switched the timer off for this round.`}</Aside>
      )}
      {Replay && (
        <IfPossible>
          <Replay content={content} log={log} />
        </IfPossible>
      )}
      <Card>
        <h2>{troubleName}</h2>
        {scored.troubles.length === 0 ? (
          <Aside>{t`None.`}</Aside>
        ) : (
          <Chips
            label={troubleName}
            chips={scored.troubles
              .slice(0, MOST_SHOWN)
              .map(([name, times]) => [
                troubleInWords(content.game, name),
                plural(times, { one: "# time", other: "# times" }),
              ])}
          />
        )}
      </Card>
      {Details && (
        <IfPossible>
          <Details content={content} log={log} day={day} />
        </IfPossible>
      )}
    </>
  );
}
