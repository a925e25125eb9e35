import { t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import {
  charactersAMinute,
  committedBests,
  committedRoundsIn,
} from "../../core/games/committed";
import { grouped } from "../../core/grouped";
import type { PastRound } from "../../core/history/past";
import { formatCount } from "../../i18n/format";
import { imeLanguageName } from "../../i18n/inputMethods";
import { formatDay } from "../../i18n/phrases";
import { Card } from "../../ui/Page";
import { LineGraph } from "../typing/review/graphs";
import styles from "./KeyedProgress.module.css";

const MOST_POINTS = 100;

/** For each language, the bests and latest speeds through an input method, among rounds that are newest first. */
export function CommittedProgress({
  rounds,
}: {
  readonly rounds: readonly PastRound[];
}): ReactElement[] {
  const languages = useMemo(
    () => grouped(committedRoundsIn(rounds), (one) => one.committed.language),
    [rounds],
  );
  return [...languages].flatMap(([language, own]) => {
    const bests = committedBests(own);
    const latest = own.slice(0, MOST_POINTS).reverse();
    if (bests.length === 0 && latest.length < 2) return [];
    const heading = t`${{ language: imeLanguageName(language) }}, in characters a minute`;
    return (
      <Card key={language}>
        <h2>{heading}</h2>
        {bests.length > 0 && (
          <ul className={styles.bests}>
            {bests.map(({ id, committed, title, day }) => (
              <li key={id}>
                <b>{formatCount(charactersAMinute(committed))}</b>
                <a href={`#/progress/round?id=${encodeURIComponent(id)}`}>
                  {t`Best: ${title}`}
                </a>
                <small>{formatDay(day)}</small>
              </li>
            ))}
          </ul>
        )}
        {latest.length > 1 && (
          <LineGraph
            label={heading}
            along={t`Day`}
            points={latest.map(({ day }, x) => ({ x, name: formatDay(day) }))}
            scale="speed"
            format={formatCount}
            series={[
              {
                name: t`Characters a minute`,
                look: "line",
                values: latest.map((one) => charactersAMinute(one.committed)),
              },
            ]}
          />
        )}
      </Card>
    );
  });
}
