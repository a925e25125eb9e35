import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ArrowDown, ArrowUp } from "lucide-react";
import { useMemo, useState, type FocusEvent, type ReactElement } from "react";

import { isFromARoom } from "../model/resultId";
import type { Pupil, Sheet } from "../model/sheet";

import { Action, Actions } from "../../../ui/Action";

import { formatMoment } from "../../../i18n/phrases";
import { Segments } from "../../../ui/Segments";
import shared from "../../builder/view/Teach.module.css";
import { EntryCell } from "./EntryCell";
import styles from "./Gradebook.module.css";
import {
  effortUnder,
  MEASURES,
  totalInBrief,
  type SortKey,
} from "./gridFigures";
import { byName } from "./order";
import { shownTitle } from "../../assignments/view/shownTitle";

interface GridProps {
  readonly sheet: Sheet;
  readonly onOpen: (pupil: Pupil) => void;
}

const [ROWS_AT_ONCE, COLUMNS_AT_ONCE] = [60, 12];

/** Browsers do not scroll sideways to a cell while a sliver of it shows. */
function showWhole({ target }: FocusEvent): void {
  if (target.matches(":focus-visible"))
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function Grid({ sheet, onOpen }: GridProps): ReactElement {
  const [[sortKey, isReversed], setSort] = useState<
    readonly [SortKey, boolean]
  >(["name", false]);
  const [measure, setMeasure] = useState<keyof typeof MEASURES>("speed");
  const [[rows, width], setSize] = useState([ROWS_AT_ONCE, COLUMNS_AT_ONCE]);
  const columns = sheet.columns.toReversed().slice(0, width);
  const hasRoster = sheet.pupils.some(({ isOnRoster }) => isOnRoster);
  const hasTotals = sheet.columns.length > 1;

  const pupils = useMemo(() => {
    const valueOf = (pupil: Pupil): number => {
      const effort = effortUnder(pupil, sortKey);
      return effort ? MEASURES[measure](effort) : -1;
    };
    const sorted = byName(sheet.pupils).sort((a, b) =>
      sortKey === "name" ? 0 : valueOf(b) - valueOf(a),
    );
    return isReversed ? sorted.reverse() : sorted;
  }, [sheet, sortKey, isReversed, measure]);

  function heading(
    key: SortKey,
    title: string,
    when?: string | false,
  ): ReactElement {
    const isRising = (key === "name") !== isReversed;
    const Arrow = isRising ? ArrowUp : ArrowDown;
    return (
      <th
        key={key}
        scope="col"
        aria-sort={
          key !== sortKey ? undefined : isRising ? "ascending" : "descending"
        }
      >
        <button
          type="button"
          onClick={() => setSort([key, key === sortKey && !isReversed])}
        >
          <bdi>{title}</bdi>
          {key === sortKey && <Arrow size={14} />}
        </button>
        {when && <small>{when}</small>}{" "}
      </th>
    );
  }

  return (
    <>
      <div className={shared.heading}>
        <h2>
          <Trans>Results</Trans>
        </h2>
        {sortKey !== "name" && (
          <Segments
            label={t`Sort by`}
            value={measure}
            options={{
              speed: sheet.pupils.some(({ games }) => games)
                ? t`By speed or points`
                : t`By speed`,
              accuracy: t`By accuracy`,
            }}
            onChange={setMeasure}
          />
        )}
      </div>
      <div className={styles.frame} onFocus={showWhole}>
        <table
          className={styles.grid}
          aria-label={t`Pupils by assignments, the latest first`}
        >
          <thead>
            <tr>
              {heading("name", t`Pupil`)}
              {hasTotals && heading("total", t`All together`)}
              {columns.map((column) =>
                heading(
                  `id:${column.id}`,
                  shownTitle(column.title),
                  isFromARoom({ brief: column }) &&
                    formatMoment(column.firstAt),
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {pupils.slice(0, rows).map((pupil) => (
              <tr key={pupil.key}>
                <th scope="row">
                  <button type="button" onClick={() => onOpen(pupil)}>
                    <bdi>{pupil.name}</bdi>
                  </button>
                  {hasRoster && !pupil.isOnRoster && (
                    <small>
                      <Trans>Not on the roster</Trans>
                    </small>
                  )}
                  {pupil.row.pupil?.targets && (
                    <small>
                      <Trans>Own targets</Trans>
                    </small>
                  )}
                </th>
                {hasTotals && (
                  <td>{totalInBrief([effortUnder(pupil, "total")])}</td>
                )}
                {columns.map(({ id }) => (
                  <EntryCell key={id} entry={pupil.best.get(id)} />
                ))}
              </tr>
            ))}
          </tbody>
          {columns.length > 0 && (
            <tfoot>
              <tr>
                <th scope="row">
                  <Trans>The class</Trans>
                </th>
                {hasTotals && (
                  <td>
                    {totalInBrief(
                      pupils.map((pupil) => effortUnder(pupil, "total")),
                    )}
                  </td>
                )}
                {columns.map(({ id }) => (
                  <td key={id}>
                    {totalInBrief(
                      pupils.map((pupil) => effortUnder(pupil, `id:${id}`)),
                    )}
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      {(pupils.length > rows || sheet.columns.length > width) && (
        <Actions>
          {pupils.length > rows && (
            <Action onClick={() => setSize([rows * 3, width])}>
              <Trans>Show more pupils</Trans>
            </Action>
          )}
          {sheet.columns.length > width && (
            <Action onClick={() => setSize([rows, width * 3])}>
              <Trans>Show earlier assignments</Trans>
            </Action>
          )}
        </Actions>
      )}
    </>
  );
}
