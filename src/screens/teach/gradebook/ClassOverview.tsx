import { useMemo, type ReactElement, type ReactNode } from "react";
import { BarGraph } from "../../../activities/typing/review/graphs";
import { overviewOf } from "../../../engine/gradebook/overview";
import type { Pupil } from "../../../engine/gradebook/sheet";
import { tallyInBrief } from "../../../ui/figures/brief";
import { countOf, formatCount, listOf } from "../../../ui/figures/format";
import { Aside } from "../../../ui/Page";
import shared from "../Teach.module.css";
import styles from "./Gradebook.module.css";

interface ClassOverviewProps {
  readonly pupils: readonly Pupil[];
  /** Its id. Left out, it is all of them. */
  readonly assignment: string | undefined;
  /** Stands under the hard keys. */
  readonly followUp?: (keys: readonly string[]) => ReactNode;
}

const MOST_NAMED = 60;

export function ClassOverview({
  pupils,
  assignment,
  followUp,
}: ClassOverviewProps): ReactElement {
  const { entries, missing, total, spread, hardKeys } = useMemo(
    () => overviewOf(pupils, assignment),
    [pupils, assignment],
  );
  const judged = entries.filter(
    ({ standing }) => standing === "met" || standing === "not-met",
  );
  const met = judged.filter(({ standing }) => standing === "met").length;
  const names = missing
    .slice(0, MOST_NAMED)
    .map(({ name }) => `\u2068${name}\u2069`);
  const bars = spread.map(({ from, to, pupils: value }) => ({
    name: to === Infinity ? `${from}+` : `${from}–${to}`,
    value,
  }));
  return (
    <>
      <p>
        <b>
          {formatCount(pupils.length - missing.length)} of{" "}
          {countOf(pupils.length, "pupil")} handed in
        </b>
        , at {tallyInBrief(total)} together.
        {judged.length > 0 &&
          ` ${formatCount(met)} of ${countOf(entries.length, "result")} met the targets.`}
      </p>
      {missing.length > 0 && (
        <p>
          <b>Not handed in:</b>{" "}
          {listOf(
            missing.length > MOST_NAMED
              ? [...names, `${missing.length - MOST_NAMED} more`]
              : names,
          )}
          .
        </p>
      )}
      <div className={styles.pair}>
        <div className={styles.graph}>
          <h3>Pupils at each speed, in words a minute</h3>
          <BarGraph
            label="The class’s spread of speeds"
            columns={["Words a minute", "Pupils"]}
            bars={bars}
          />
        </div>
        <div className={shared.stack}>
          <h3>Keys the class finds hard</h3>
          {hardKeys.length === 0 && <Aside>None stands out.</Aside>}
          <ul className={styles.keys} aria-label="Hard keys">
            {hardKeys.map(({ key, pupils: count }) => (
              <li key={key}>
                <b>{key}</b> {countOf(count, "pupil")}
              </li>
            ))}
          </ul>
          {hardKeys.length > 0 && followUp?.(hardKeys.map(({ key }) => key))}
        </div>
      </div>
    </>
  );
}
