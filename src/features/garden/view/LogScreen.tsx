import { plural, t } from "@lingui/core/macro";
import { ChevronLeft, Download } from "lucide-react";
import { useState, type ReactElement } from "react";
import { today } from "../../../platform/clock";
import { download } from "../../../platform/download";
import { useStored } from "../../../platform/storage/useStored";
import { loadLog } from "../storage/log";
import { logAsTsv, type Logged } from "../model/log";
import { Action, Actions } from "../../../ui/Action";
import { ScatterGraph } from "../../../ui/charts/ScatterGraph";
import { formatCount, formatNumber } from "../../../i18n/format";
import { Aside, Card, Page } from "../../../ui/Page";
import { Row, Rows } from "../../../ui/Rows";
import { MAP } from "../address";
import styles from "./Map.module.css";

const MOST_PLOTTED = 500;
const ROWS_AT_ONCE = 20;

type Plot = readonly [
  name: string,
  label: string,
  measure: (word: Logged) => number,
  names?: readonly string[],
];

function plots(): Plot[] {
  return [
    [t`Level change`, t`Level change, by start level`, ({ change }) => change],
    [
      t`Response time, in seconds`,
      t`Response time, in seconds, by start level`,
      ({ seconds }) => seconds,
    ],
    [t`Hints`, t`Hints, by start level`, ({ hints }) => hints],
    [
      t`Game over`,
      t`Game over, by start level`,
      ({ isGameOver }) => Number(isGameOver),
      [t`No`, t`Yes`],
    ],
  ];
}

function noteOn({ level, seconds, change, hints, isGameOver }: Logged): string {
  const levels = formatCount(Math.abs(change));
  return [
    t`Word ${{ number: formatCount(level) }}`,
    t`${{ seconds: formatNumber(seconds, 1) }} s`,
    hints > 0 && plural(hints, { one: "# hint", other: "# hints" }),
    isGameOver && t`game over`,
    change < 0
      ? t({
          message: `back ${levels}`,
          comment: "Moved so many places along the path.",
        })
      : t({
          message: `on ${levels}`,
          comment: "Moved so many places along the path.",
        }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function downloadLog(log: readonly Logged[]): void {
  const headings = [
    t`Response time (s)`,
    t`Start level`,
    t`Level change`,
    t`Hints`,
    t`Game over`,
    t`Word`,
  ];
  download(
    `word-garden-${today()}.tsv`,
    logAsTsv(log, headings),
    "text/tab-separated-values",
  );
}

export function LogScreen(): ReactElement | undefined {
  const [log] = useStored(loadLog, ["rounds"]);
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  if (log === undefined) return undefined;
  const plotted = log.slice(-MOST_PLOTTED);
  const count = plotted.length;
  return (
    <Page
      title={t`Looking back`}
      lead={
        log.length > 0 &&
        t`A dot for each of your last ${plural(count, { one: "# word", other: "# words" })}, placed across by the level that it started at.`
      }
      tools={
        <>
          <Action kind="quiet" href={MAP}>
            <ChevronLeft size={16} />
            {t`The map`}
          </Action>
          <Action kind="quiet" onClick={() => downloadLog(log)}>
            <Download size={16} />
            {t`Download TSV`}
          </Action>
        </>
      }
    >
      {log.length === 0 ? (
        <Aside>{t`Play some words of the journey, and they will be here.`}</Aside>
      ) : (
        <>
          <div className={styles.plots}>
            {plots().map(([name, label, measure, names]) => (
              <Card key={name}>
                <h2>{name}</h2>
                <ScatterGraph
                  label={label}
                  columns={[t`Start level`, name]}
                  names={names}
                  points={plotted.map((word) => ({
                    x: word.level,
                    y: measure(word),
                  }))}
                />
              </Card>
            ))}
          </div>
          <Card>
            <Rows>
              {log
                .slice(-rows)
                .reverse()
                .map((word) => (
                  <Row key={word.id} name={word.word} note={noteOn(word)}>
                    <Action
                      kind="quiet"
                      label={t`Replay ${{ word: word.word }}`}
                      href={`#/progress/round?${new URLSearchParams({ id: word.id, from: "garden" }).toString()}`}
                    >
                      {t({ message: "Replay", context: "verb" })}
                    </Action>
                  </Row>
                ))}
            </Rows>
            {log.length > rows && (
              <Actions>
                <Action onClick={() => setRows(5 * rows)}>
                  {t`Show earlier words`}
                </Action>
              </Actions>
            )}
          </Card>
        </>
      )}
    </Page>
  );
}
