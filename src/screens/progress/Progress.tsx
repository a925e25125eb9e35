import type { ReactElement } from "react";
import { loadRounds } from "../../browser/storage/history";
import { useLoaded } from "../../browser/useLoaded";
import { addTallies } from "../../engine/typing/figures";
import { Action, Actions } from "../../ui/Action";
import { describeFigures, type Figure } from "../../ui/figures/describe";
import { Headline, Workings } from "../../ui/figures/Figures";
import { countOf, formatCount } from "../../ui/figures/format";
import { Card, Page } from "../../ui/Page";
import { Bests } from "./Bests";
import { RoundList } from "./RoundList";

const LEADING = 5;

function roundsFigure(count: number): Figure {
  const working = "Every round with at least one key, finished or not.";
  return {
    stat: "rounds",
    label: "Rounds",
    value: count,
    shown: formatCount(count),
    working,
  };
}

export function Progress(): ReactElement | null {
  const history = useLoaded(loadRounds);
  if (history === undefined) return null;
  const { values: rounds, newer, damaged } = history;
  const totals = addTallies(rounds.map(({ tally }) => tally));
  const figures = describeFigures(totals).toSpliced(
    LEADING - 1,
    0,
    roundsFigure(rounds.length),
  );

  return (
    <Page
      title="Progress"
      lead="All your typing so far. It is kept in this browser only."
    >
      <div data-testid="totals">
        <Card>
          <Headline figures={figures} leading={LEADING} />
          <Workings figures={figures} leading={LEADING} />
        </Card>
      </div>
      {newer > 0 && (
        <p role="alert">
          Left out: {countOf(newer, "round")} saved by a newer Keystride. Reload
          the page to update.
        </p>
      )}
      {damaged > 0 && (
        <p role="alert">Left out: {countOf(damaged, "damaged round")}.</p>
      )}
      <Bests rounds={rounds} />
      {rounds.length > 0 ? (
        <RoundList rounds={rounds} />
      ) : (
        <Card>
          <p>
            Nothing here yet. Every round that you type will be listed here.
          </p>
          <Actions>
            <Action kind="primary" href="#/courses">
              Take a lesson
            </Action>
          </Actions>
        </Card>
      )}
    </Page>
  );
}
