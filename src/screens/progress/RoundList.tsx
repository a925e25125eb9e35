import { useState, type ReactElement } from "react";
import type { RoundSummary, Source } from "../../engine/history/formats";
import { accuracy, wpm } from "../../engine/typing/figures";
import { Action } from "../../ui/Action";
import {
  formatClock,
  formatCount,
  formatPercent,
} from "../../ui/figures/format";
import { Card } from "../../ui/Page";
import styles from "./RoundList.module.css";

const PAGE = 50;
const when = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

function kindOf(source: Source): string {
  if (source.kind === "level") return `Level ${source.level}`;
  return {
    welcome: "First visit",
    lesson: "Lesson",
    link: "Link",
    test: "Test",
    coach: "Coach",
    daily: "Daily practice",
    text: "Own text",
  }[source.kind];
}

function Row({ round }: { readonly round: RoundSummary }): ReactElement {
  const { title, source, rules, outcome, startedAt, tally } = round;
  const notes = [
    kindOf(source),
    ...(rules.rule === "free" ? ["free rule"] : []),
    ...(outcome === "interrupted" ? ["interrupted"] : []),
    when.format(startedAt),
  ];
  return (
    <tr>
      <th scope="row">
        <bdi>{title}</bdi>
        <small>{notes.join(" · ")}</small>
      </th>
      <td>{formatCount(wpm(tally))}</td>
      <td>{formatPercent(accuracy(tally))}</td>
      <td>{formatClock(tally.active)}</td>
    </tr>
  );
}

export function RoundList({
  rounds,
}: {
  readonly rounds: readonly RoundSummary[];
}): ReactElement {
  const [shown, setShown] = useState(PAGE);
  return (
    <Card>
      <table className={styles.rounds}>
        <caption className="visually-hidden">Your rounds, newest first</caption>
        <thead>
          <tr>
            <th scope="col">Round</th>
            <th scope="col">WPM</th>
            <th scope="col">Accuracy</th>
            <th scope="col">Time</th>
          </tr>
        </thead>
        <tbody>
          {rounds.slice(0, shown).map((round) => (
            <Row key={round.id} round={round} />
          ))}
        </tbody>
      </table>
      {shown < rounds.length && (
        <Action onClick={() => setShown(shown + PAGE)}>
          Show earlier rounds
        </Action>
      )}
    </Card>
  );
}
