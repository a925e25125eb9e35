import { t } from "@lingui/core/macro";
import { Check, Printer, Sheet } from "lucide-react";
import type { ReactElement } from "react";
import {
  accuracy,
  reachesAccuracy,
  reachesSpeed,
  wpm,
} from "../../../../core/typing/figures";
import { formatCount, formatPercent } from "../../../../i18n/format";
import { today } from "../../../../platform/clock";
import { download } from "../../../../platform/download";
import { Action, Actions } from "../../../../ui/Action";
import { ignoreSecondClick } from "../../../../ui/doubleClick";
import { Card, SmallPrint } from "../../../../ui/Page";
import { classHref } from "../../address";
import type { ClassPage, ClassPupil } from "../../model/answers";
import { addKeys } from "../../model/figures";
import { targetsOver } from "../../model/settings";
import { ask } from "../../network/ask";
import { currentPupils, type ClassProps } from "../class/props";
import { Desk, type Clerk } from "../Desk";
import { classCsv } from "./classCsv";
import { HomePages } from "./HomePages";
import { HardKeys, type PupilReportProps } from "./PupilReport";
import styles from "./Reports.module.css";
import {
  hardKeysInWords,
  loadCourseSizes,
  minutesIn,
  type CourseSizes,
} from "./standing";

interface ReportsProps {
  readonly page: ClassPage;
  readonly sizes: CourseSizes;
}

function PupilRow({
  page,
  sizes,
  pupil,
}: ReportsProps & { readonly pupil: ClassPupil }): ReactElement {
  const { tally, keys } = pupil.lately;
  const targets = targetsOver(page.settings.targets, pupil.targets);
  const passed = formatCount(pupil.place?.passed ?? 0);
  const lessons = sizes.get(pupil.place?.course ?? "");
  const hasTyped = tally.attempts > 0;
  const met = <Check size={16} role="img" aria-label={t`on target`} />;
  return (
    <tr>
      <th scope="row">
        <a dir="auto" href={classHref(page.id, { pupil: pupil.id })}>
          {pupil.name}
        </a>
      </th>
      <td>{formatCount(minutesIn(pupil.thisWeek))}</td>
      <td>
        {lessons === undefined
          ? passed
          : t`${passed} of ${{ all: formatCount(lessons) }}`}
      </td>
      <td>
        {hasTyped ? formatCount(wpm(tally)) : "–"}
        {hasTyped &&
          targets.wpm !== undefined &&
          reachesSpeed(tally, targets.wpm) &&
          met}
      </td>
      <td>
        {formatPercent(accuracy(tally), 0)}
        {hasTyped &&
          targets.accuracy !== undefined &&
          reachesAccuracy(tally, targets.accuracy) &&
          met}
      </td>
      <td className={styles.keys}>{hardKeysInWords(keys)}</td>
    </tr>
  );
}

async function gatherReports(shown: ReportsProps): Promise<PupilReportProps[]> {
  const reports: PupilReportProps[] = [];
  for (const pupil of currentPupils(shown.page))
    reports.push({
      ...shown,
      pupil,
      report: await ask("report", { pupil: pupil.id }),
    });
  return reports;
}

function Reports({
  own,
  ...shown
}: ReportsProps & { readonly own: Clerk<PupilReportProps[]> }): ReactElement {
  const { page } = shown;
  const pupils = currentPupils(page);
  const headings = [
    t`Pupil`,
    t`Minutes this week`,
    t`Lessons passed`,
    t`WPM`,
    t`Accuracy`,
    t`Hard keys`,
  ];
  return (
    <>
      <div onClickCapture={ignoreSecondClick}>
        <Actions>
          <Action onClick={() => own.run(() => gatherReports(shown))}>
            <Printer size={18} />
            {t`Print a page for each pupil`}
          </Action>
          <Action
            onClick={() =>
              download(
                `${page.name} ${today()}.csv`,
                classCsv(page),
                "text/csv",
              )
            }
          >
            <Sheet size={18} />
            {t`Download CSV`}
          </Action>
        </Actions>
      </div>
      {own.notice}
      <Card>
        <div className={styles.frame}>
          <table className={styles.table} aria-label={t`Pupils`}>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {pupils.map((pupil) => (
                <PupilRow key={pupil.id} {...shown} pupil={pupil} />
              ))}
            </tbody>
          </table>
        </div>
        <SmallPrint>{t`The week begins on Monday. Speed, accuracy and hard keys are of the last seven days, and a tick is on target.`}</SmallPrint>
      </Card>
      <Card>
        <h2>{t`The class’s hard keys`}</h2>
        <HardKeys keys={addKeys(pupils.flatMap(({ lately }) => lately.keys))} />
      </Card>
      {own.dialog && <HomePages reports={own.dialog} onClose={own.close} />}
    </>
  );
}

export function ReportsTab({ page }: ClassProps): ReactElement {
  return (
    <Desk load={() => loadCourseSizes(page)}>
      {(sizes, own: Clerk<PupilReportProps[]>) => (
        <Reports {...{ page, sizes, own }} />
      )}
    </Desk>
  );
}
