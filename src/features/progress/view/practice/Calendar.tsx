import { plural, t } from "@lingui/core/macro";
import type { CSSProperties, ReactElement } from "react";
import { addDays, mondayOf, type Day } from "../../../../core/days";
import type { Ms } from "../../../../core/time";
import { FoldedTable } from "../../../../ui/charts/FoldedTable";
import { locale } from "../../../../i18n/language";
import { formatDay, formatDuration } from "../../../../i18n/phrases";
import styles from "./Practice.module.css";

interface CalendarProps {
  readonly practice: ReadonlyMap<Day, Ms>;
  readonly last: Day;
  readonly goal: number;
}

const WEEKS = 53;
const WEEKDAYS: readonly number[] = [0, 1, 2, 3, 4, 5, 6];

/** There is room to name every other one. */
function weekdayNames(monday: Day): string[] {
  const names = new Intl.DateTimeFormat(locale(), {
    weekday: "short",
    timeZone: "UTC",
  });
  return WEEKDAYS.map((weekday) =>
    weekday % 2 === 0 ? names.format(new Date(addDays(monday, weekday))) : "",
  );
}

/** A year by weeks. A narrow screen shows its end. */
export function Calendar({
  practice,
  last,
  goal,
}: CalendarProps): ReactElement {
  const weeks = Array.from({ length: WEEKS }, (_, back) => {
    const monday = addDays(mondayOf(last), -7 * back);
    return WEEKDAYS.map((weekday) => addDays(monday, weekday)).filter(
      (day) => day <= last,
    );
  });
  const rows = weeks
    .flatMap((week) => week.toReversed())
    .flatMap((day) => {
      const time = practice.get(day);
      return time === undefined
        ? []
        : [
            [
              formatDay(day, "full"),
              formatDuration(time),
              time >= goal
                ? t({ message: "met", context: "a goal was reached" })
                : "",
            ],
          ];
    });

  const count = rows.length;

  function square(day: Day): ReactElement {
    const time = practice.get(day);
    if (time === undefined) return <i key={day} />;
    const style = { "--share": Math.min(time / goal, 1) } as CSSProperties;
    const title = `${formatDay(day, "full")}: ${formatDuration(time)}`;
    return (
      <i
        key={day}
        title={title}
        style={style}
        data-practice={time >= goal ? "met" : "some"}
      />
    );
  }

  return (
    <div>
      <div
        className={styles.calendar}
        role="img"
        aria-label={plural(count, {
          one: "Calendar: # day of practice in a year",
          other: "Calendar: # days of practice in a year",
        })}
      >
        <div className={styles.week}>
          <span />
          {weekdayNames(mondayOf(last)).map((name, index) => (
            <span key={index}>{name}</span>
          ))}
        </div>
        <div className={styles.weeks} data-testid="weeks">
          {weeks.map((week, back) => {
            const first = week.find((day) => day.endsWith("-01"));
            return (
              <div key={back} className={styles.week}>
                <span>
                  {first && back > 0 && formatDay(first, "monthAlone")}
                </span>
                {week.map(square)}
              </div>
            );
          })}
        </div>
      </div>
      <p className={styles.key}>
        <i data-practice="some" /> {t`practised`} <i data-practice="met" />{" "}
        {t`goal met`}
      </p>
      <FoldedTable
        label={t`Days of practice`}
        columns={[t`Day`, t`Time`, t`Goal`]}
        rows={rows}
      />
    </div>
  );
}
