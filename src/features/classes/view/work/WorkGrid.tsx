import { t } from "@lingui/core/macro";
import { Check, Clock, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { accuracy } from "../../../../core/typing/figures";
import { formatCount, formatPercent } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { useToday } from "../../../../platform/actors/today";
import { SmallPrint } from "../../../../ui/Page";
import { gamesAlone, speedOf } from "../../../assignments/model/effort";
import { effortInBrief } from "../../../assignments/view/brief";
import type { Entry } from "../../../gradebook/model/sheet";
import { dotted, entryInWords } from "../../../gradebook/view/entryInWords";
import { classHref } from "../../address";
import type { WorkSet } from "../../model/answers";
import { setFor } from "../../model/grid";
import { currentPupils } from "../class/props";
import type { GridProps } from "./props";
import styles from "./WorkGrid.module.css";
import { shownTitle } from "../../../assignments/view/shownTitle";

function Handed({
  entry,
  group,
}: {
  readonly entry: Entry;
  readonly group: string;
}): ReactElement {
  const {
    status,
    flags,
    isLate,
    result: { id, mark },
  } = entry;
  const games = gamesAlone(mark);
  const words = dotted([effortInBrief(mark), entryInWords(entry)]);
  return (
    <td data-status={flags.length > 0 ? "flagged" : status}>
      <a
        href={classHref(group, { view: "work", result: id })}
        title={words}
        aria-label={words}
      >
        {status === "unfinished" ? (
          <>
            <b>{`${formatCount(mark.done)}/${formatCount(mark.brief.tasks)}`}</b>
            <small>{t`begun`}</small>
          </>
        ) : (
          <>
            <b>
              {formatCount(speedOf(mark))}
              {flags.length > 0 ? (
                <TriangleAlert size={13} />
              ) : (
                status === "met" && <Check size={13} />
              )}
              {isLate && <Clock size={13} />}
            </b>
            <small>{formatPercent(accuracy(games ?? mark.tally), 0)}</small>
          </>
        )}
      </a>
    </td>
  );
}

function Missing({ set }: { readonly set: WorkSet | undefined }): ReactElement {
  const today = useToday();
  if (set === undefined) return <td />;
  const isOverdue = (set.due ?? today) < today;
  return (
    <td data-status={isOverdue ? "overdue" : undefined}>
      <small>
        {isOverdue
          ? t`overdue`
          : (set.from ?? today) > today
            ? t`later`
            : t`to do`}
      </small>
    </td>
  );
}

export function WorkGrid({
  page,
  grid: { columns, sheet },
}: GridProps): ReactElement {
  const marks = new Map(sheet.pupils.map(({ key, best }) => [key, best]));
  return (
    <div>
      <div className={styles.frame}>
        <table
          className={styles.grid}
          aria-label={t`Pupils by assignments, the latest first`}
        >
          <thead>
            <tr>
              <th scope="col">{t`Pupil`}</th>
              {columns.map(({ id, title, sets: [set] }) => (
                <th key={id} scope="col" title={shownTitle(title)}>
                  <bdi>{shownTitle(title)}</bdi>
                  {set?.due && <small>{formatDay(set.due)}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {currentPupils(page).map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <a
                    dir="auto"
                    title={pupil.name}
                    href={classHref(page.id, { pupil: pupil.id })}
                  >
                    {pupil.name}
                  </a>
                </th>
                {columns.map((column) => {
                  const entry = marks.get(pupil.id)?.get(column.id);
                  return entry ? (
                    <Handed key={column.id} entry={entry} group={page.id} />
                  ) : (
                    <Missing key={column.id} set={setFor(column, pupil)} />
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <SmallPrint>
        {t`Each cell has words a minute (net, on prose), characters a minute, a game’s points or ten-key’s net keystrokes an hour, and accuracy. A tick met its targets, a clock was late, and a triangle needs a closer look.`}
      </SmallPrint>
    </div>
  );
}
