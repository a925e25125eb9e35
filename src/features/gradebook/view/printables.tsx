import { bestJourneyCodes } from "../../../core/journey/code";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { today } from "../../../platform/clock";
import { bestCodes } from "../../../core/courses/resumeCode";
import type { Column } from "../model/columns";
import type { Pupil } from "../model/sheet";
import { effortInBrief } from "../../assignments/view/brief";
import { formatCount } from "../../../i18n/format";
import { formatDay } from "../../../i18n/phrases";
import { Printable } from "../../../ui/Printable";
import { usePupilsAddress } from "../../builder/view/share/usePupilsAddress";
import { ClassOverview } from "./ClassOverview";
import { entryInWords } from "./entryInWords";
import styles from "./Gradebook.module.css";
import { byName } from "./order";
import { shownTitle } from "../../assignments/view/shownTitle";

interface SheetProps {
  readonly className: string;
  readonly pupils: readonly Pupil[];
  readonly onClose: () => void;
}

function summaryOf(
  { best, total, games }: Pupil,
  column: Column | undefined,
  columns: number,
): [figures: string, words: string] {
  const entry = column && best.get(column.id);
  if (entry) return [effortInBrief(entry.result.mark), entryInWords(entry)];
  if (column || best.size === 0) return ["–", t`Not handed in`];
  const met = [...best.values()].filter(
    ({ status }) => status === "met",
  ).length;
  return [
    effortInBrief({ tally: total, games }),
    t`${{ given: formatCount(best.size) }} of ${{ set: formatCount(columns) }} handed in, ${{ met: formatCount(met) }} with targets met`,
  ];
}

/** Of one assignment, or of them all. */
export function ClassReport(
  props: SheetProps & {
    readonly column: Column | undefined;
    readonly columns: number;
  },
): ReactElement {
  const { className, pupils, column, columns, onClose } = props;
  return (
    <Printable label={t`Class report`} onClose={onClose}>
      <div>
        <h1>
          <bdi>{className}</bdi>
        </h1>
        <h2>
          <bdi>{column ? shownTitle(column.title) : t`All assignments`}</bdi> ·{" "}
          {formatDay(today(), "full")}
        </h2>
      </div>
      <ClassOverview pupils={pupils} assignment={column?.id} />
      <div className={styles.paper}>
        <table className={styles.grid} aria-label={t`Each pupil`}>
          <thead>
            <tr>
              <th scope="col">
                <Trans>Pupil</Trans>
              </th>
              <th scope="col">
                <Trans>Result</Trans>
              </th>
              <th scope="col">
                <Trans>Standing</Trans>
              </th>
            </tr>
          </thead>
          <tbody>
            {byName(pupils).map((pupil) => (
              <tr key={pupil.key}>
                <th scope="row">
                  <bdi>{pupil.name}</bdi>
                </th>
                {summaryOf(pupil, column, columns).map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Printable>
  );
}

function captionOf(courses: number, on: string | undefined): string {
  if (on === undefined) return t`Copy your code here from the Learn page.`;
  const day = formatDay(on);
  return courses > 1
    ? t`Your place in each course on ${day}.`
    : t`Your place on ${day}.`;
}

export function ResumeCards({
  className,
  pupils,
  onClose,
}: SheetProps): ReactElement {
  const [address] = usePupilsAddress();
  return (
    <Printable label={t`Resume cards`} onClose={onClose}>
      <ul className={styles.cards}>
        {byName(pupils).map(({ key, name, entries }) => {
          const all = entries.flatMap(({ result }) => result.codes);
          const codes = [...bestJourneyCodes(all), ...bestCodes(all)];
          const day = entries.findLast(
            ({ result }) => result.codes.length > 0,
          )?.day;
          return (
            <li key={key}>
              <p>
                <b>
                  <bdi>{name}</bdi>
                </b>{" "}
                · <bdi>{className}</bdi>
              </p>
              {(codes.length > 0 ? codes : [""]).map((code) => (
                <code key={code}>{code}</code>
              ))}
              <small>
                {captionOf(codes.length, day)}{" "}
                <Trans>
                  To carry on, open {address} and choose Learn, then “I have a
                  resume code”.
                </Trans>
              </small>
            </li>
          );
        })}
      </ul>
    </Printable>
  );
}
