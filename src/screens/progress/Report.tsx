import { useMemo, type ReactElement } from "react";
import { profileName } from "../../browser/storage/profiles";
import { useLoaded } from "../../browser/useLoaded";
import { us } from "../../content/layouts/us";
import type { Day } from "../../engine/days";
import type { PastRound } from "../../engine/history/past";
import { figuresBy, weakestPairs } from "../../engine/progress/keys";
import { totalsOf } from "../../engine/progress/totals";
import { Headline } from "../../ui/figures/Figures";
import { countOf } from "../../ui/figures/format";
import { formatDay, listOf } from "../../ui/figures/phrases";
import { HeatMap } from "../../ui/keyboard/HeatMap";
import { Logo } from "../../ui/Logo";
import { Printable } from "../../ui/Printable";
import { loadCourseStanding } from "./courseStanding";
import { Fingers } from "./keys/Fingers";
import { useSample } from "./keys/useSample";
import styles from "./Progress.module.css";
import { LEADING, totalFigures } from "./totalFigures";
import { Trends } from "./trends/Trends";

interface ReportProps {
  readonly rounds: readonly PastRound[];
  readonly sentence: string | undefined;
  readonly filters: readonly string[];
  readonly onClose: () => void;
}

const PAIRS_NAMED = 5;

export function Report({
  rounds,
  sentence,
  filters,
  onClose,
}: ReportProps): ReactElement {
  const sample = useSample(rounds);
  const { layout, strokes } =
    sample && "strokes" in sample ? sample : { layout: us, strokes: [] };
  const course = useLoaded(loadCourseStanding);
  const days: readonly Day[] = useMemo(
    () => [...new Set(rounds.map(({ day }) => day))].sort(),
    [rounds],
  );
  const period = new Set(
    [days[0], days.at(-1)].flatMap((day) =>
      day ? formatDay(day, "full") : [],
    ),
  );
  const name = profileName();
  const pairs = weakestPairs(strokes)
    .slice(0, PAIRS_NAMED)
    .map((pair) => `“${pair.name}”`);

  return (
    <Printable label="Typing report" onClose={onClose}>
      <div className={styles.report}>
        <div className={styles.heading}>
          <div>
            <h1>
              Typing report
              {name && (
                <>
                  {" "}
                  for <bdi>{name}</bdi>
                </>
              )}
            </h1>
            <p className={styles.note}>
              {[[...period].join(" to "), ...filters].join(" · ")}
            </p>
          </div>
          <Logo size={40} />
        </div>
        <p>
          <b>{sentence}</b> {countOf(days.length, "day")} of practice.{" "}
          {course &&
            ` In the course, ${course.passed} of ${course.lessons} lessons are passed, with ${countOf(course.stars, "star")}.`}
        </p>
        <Headline figures={totalFigures(totalsOf(rounds))} leading={LEADING} />
        <Trends rounds={rounds} />
        {strokes.length > 0 && (
          <>
            <h2>Words a minute on each key, lately</h2>
            <HeatMap
              layout={layout}
              keys={figuresBy(layout, strokes, ({ code }) => code)}
              measure="speed"
            />
            <Fingers layout={layout} strokes={strokes} />
          </>
        )}
        {pairs.length > 0 && <p>Pairs to work on: {listOf(pairs)}.</p>}
      </div>
    </Printable>
  );
}
