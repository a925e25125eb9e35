import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import type { PastRound } from "../../../../core/history/past";
import { figuresOf } from "../../../../core/progress/totals";
import { Action } from "../../../../ui/Action";
import {
  formatClock,
  formatCount,
  formatPercent,
  seriesOf,
} from "../../../../i18n/format";
import { Card } from "../../../../ui/Page";
import type { FilterValues } from "../../model/filters";
import { notesOn } from "./notes";
import styles from "./RoundList.module.css";
import { tagsOn, type TagBook } from "../../../../core/tags/tags";
import { roundTitle } from "../../../../play/figures/roundTitle";

interface RoundListProps {
  readonly rounds: readonly PastRound[];
  /** Carried along, for the way back. */
  readonly filters: FilterValues;
  readonly book: TagBook;
}

const [FIRST_SHOWN, PAGE] = [10, 50];

function Row({
  round,
  filters,
  book,
}: { readonly round: PastRound } & Omit<
  RoundListProps,
  "rounds"
>): ReactElement {
  const { wpm, accuracy, active } = figuresOf(round);
  const query = new URLSearchParams({ ...filters, id: round.id });
  const names = seriesOf(tagsOn(round, book).map(({ name }) => name));
  return (
    <tr>
      <th scope="row">
        <a href={`#/progress/round?${query.toString()}`}>
          <bdi>{roundTitle(round)}</bdi>
        </a>
        <small>{notesOn(round)}</small>
        {names && <small>{t`Tags: ${names}`}</small>}
      </th>
      <td>{wpm === undefined ? "–" : formatCount(wpm)}</td>
      <td>{formatPercent(accuracy)}</td>
      <td>{active === undefined ? "–" : formatClock(active)}</td>
    </tr>
  );
}

export function RoundList({
  rounds,
  filters,
  book,
}: RoundListProps): ReactElement {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <Card>
      <h2>{t`Rounds`}</h2>
      <table className={styles.rounds}>
        <caption className="visually-hidden">{t`Your rounds, newest first`}</caption>
        <thead>
          <tr>
            <th scope="col">{t`Round`}</th>
            <th scope="col">{t`WPM`}</th>
            <th scope="col">{t`Accuracy`}</th>
            <th scope="col">{t`Time`}</th>
          </tr>
        </thead>
        <tbody>
          {rounds.slice(0, shown).map((round) => (
            <Row key={round.id} {...{ round, filters, book }} />
          ))}
        </tbody>
      </table>
      {shown < rounds.length && (
        <Action onClick={() => setShown(shown + PAGE)}>
          {t`Show earlier rounds`}
        </Action>
      )}
    </Card>
  );
}
