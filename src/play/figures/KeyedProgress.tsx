import { t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import { netKph } from "../../core/games/keyed";
import { keyedBests, keyedRoundsIn } from "../../core/games/keyedRounds";
import type { PastRound } from "../../core/history/past";
import { formatCount } from "../../i18n/format";
import { formatDay } from "../../i18n/phrases";
import { Card } from "../../ui/Page";
import { LineGraph } from "../typing/review/graphs";
import styles from "./KeyedProgress.module.css";

const MOST_POINTS = 100;

function bestInWords(seconds: number): string {
  return seconds % 60 === 0
    ? t`Best ${{ minutes: seconds / 60 }}-minute test`
    : t`Best ${seconds}-second test`;
}

/** The bests and the latest speeds of the data entry among some rounds, which are newest first. */
export function KeyedProgress({
  rounds,
}: {
  readonly rounds: readonly PastRound[];
}): ReactElement | null {
  const all = useMemo(() => keyedRoundsIn(rounds), [rounds]);
  const [bests, latest] = [
    keyedBests(all),
    all.slice(0, MOST_POINTS).reverse(),
  ];
  const hasTrend = latest.length > 1;
  if (bests.length === 0 && !hasTrend) return null;
  const speedsOf = (isTest: boolean): (number | undefined)[] =>
    latest.map(({ seconds, keyed }) =>
      isTest === (seconds !== undefined) ? netKph(keyed) : undefined,
    );
  return (
    <Card>
      <h2>{t`Ten-key, in net keystrokes an hour`}</h2>
      {bests.length > 0 && (
        <ul className={styles.bests}>
          {bests.map(({ id, keyed, seconds = 0, day }) => (
            <li key={id}>
              <b>{formatCount(netKph(keyed))}</b>
              <a href={`#/progress/round?id=${encodeURIComponent(id)}`}>
                {bestInWords(seconds)}
              </a>
              <small>{formatDay(day)}</small>
            </li>
          ))}
        </ul>
      )}
      {hasTrend && (
        <LineGraph
          label={t`Net keystrokes an hour`}
          along={t`Day`}
          points={latest.map(({ day }, x) => ({ x, name: formatDay(day) }))}
          scale="speed"
          format={formatCount}
          series={[
            { name: t`Tests`, look: "line", values: speedsOf(true) },
            {
              name: t`Lessons and forms`,
              look: "rings",
              values: speedsOf(false),
            },
          ]}
        />
      )}
    </Card>
  );
}
