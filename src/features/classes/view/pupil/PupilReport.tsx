import { t } from "@lingui/core/macro";
import { clsx } from "clsx";
import type { ReactElement } from "react";
import { dayNumber } from "../../../../core/days";
import { accuracy, wpm } from "../../../../core/typing/figures";
import { formatCount, formatPercent } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { targetsInWords } from "../../../../play/figures/targets";
import { keyName } from "../../../../play/keyboard/names";
import { LineGraph } from "../../../../ui/charts/LineGraph";
import { Chips } from "../../../../ui/Chips";
import { Aside } from "../../../../ui/Page";
import type { ClassPage, ClassPupil, Report } from "../../model/answers";
import { hardKeys, type KeyCount } from "../../model/figures";
import { targetsOver } from "../../model/settings";
import shared from "../Classes.module.css";
import styles from "./Reports.module.css";
import { minutesIn, placeInWords, type CourseSizes } from "./standing";

export interface PupilReportProps {
  readonly page: ClassPage;
  readonly pupil: ClassPupil;
  readonly report: Report;
  readonly sizes: CourseSizes;
}

export function HardKeys({
  keys,
}: {
  readonly keys: readonly KeyCount[];
}): ReactElement {
  const hard = hardKeys(keys);
  if (hard.length === 0)
    return <Aside>{t`No key is missed much more than the others.`}</Aside>;
  return (
    <div className={styles.keys}>
      <Chips
        label={t`Hard keys`}
        chips={hard.map(([key, tries, misses]) => [
          keyName(key),
          t`${{ share: formatPercent(misses / tries, 0) }} missed`,
        ])}
      />
    </div>
  );
}

/** The same on the screen as on the page that goes home. */
export function PupilReport({
  page,
  pupil,
  report,
  sizes,
}: PupilReportProps): ReactElement {
  const targets = targetsOver(page.settings.targets, pupil.targets);
  const aim = targetsInWords(targets);
  const typed = report.days.filter(({ tally }) => tally.attempts > 0);
  const points = typed.map(({ day }) => ({
    x: dayNumber(day),
    name: formatDay(day),
  }));
  const inAll = report.days.reduce((sum, { active }) => sum + active, 0);
  const last = typed.at(-1)?.tally;
  return (
    <>
      <Chips
        label={t`In brief`}
        chips={[
          [formatCount(minutesIn(pupil.thisWeek)), t`minutes this week`],
          [formatCount(minutesIn(inAll)), t`minutes in all`],
          [formatCount(pupil.place?.stars ?? 0), t`stars`],
          ...(last
            ? ([
                [formatCount(wpm(last)), t`words a minute, lately`],
                [formatPercent(accuracy(last), 0), t`of keys right`],
              ] as const)
            : []),
        ]}
      />
      <p>
        {placeInWords(pupil.place, sizes)}
        {aim && ` · ${t`Aim for ${aim}`}`}
      </p>
      {typed.length > 0 && (
        <>
          <div className={clsx(shared.pair, styles.graphs)}>
            <LineGraph
              label={t`Speed, day by day`}
              along={t`Day`}
              points={points}
              scale="speed"
              format={formatCount}
              series={[
                {
                  name: t`Words a minute`,
                  look: "line",
                  values: typed.map(({ tally }) => wpm(tally)),
                },
                {
                  name: t`Target`,
                  look: "trend",
                  values: typed.map(() => targets.wpm),
                },
              ]}
            />
            <LineGraph
              label={t`Accuracy, day by day`}
              along={t`Day`}
              points={points}
              scale="share"
              format={(share) => formatPercent(share, 0)}
              series={[
                {
                  name: t`Accuracy`,
                  look: "line",
                  values: typed.map(
                    ({ tally }) => accuracy(tally) ?? undefined,
                  ),
                },
                {
                  name: t`Target`,
                  look: "trend",
                  values: typed.map(() => targets.accuracy),
                },
              ]}
            />
          </div>
          <h3>{t`Keys to practise`}</h3>
          <HardKeys keys={report.keys} />
        </>
      )}
    </>
  );
}
