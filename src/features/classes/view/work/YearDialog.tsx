import { Notice } from "../../../../ui/Notice";
import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { addDays, isDay, mondayOf, type Day } from "../../../../core/days";
import { formatDay } from "../../../../i18n/phrases";
import { freshId } from "../../../../platform/chance";
import { today } from "../../../../platform/clock";
import { Action, Actions } from "../../../../ui/Action";
import { closeDialog, Dialog } from "../../../../ui/Dialog";
import { Fields, Select } from "../../../../ui/Field";
import { Form, TextField } from "../../../../ui/Form";
import { Aside } from "../../../../ui/Page";
import { planAgeFor } from "../../../builder/model/year";
import {
  assignmentFor,
  planAgeOptions,
  planFor,
  otherLanguagesInWords,
  sittingsInWords,
} from "../../../builder/view/year/plan";
import type { WorkSet } from "../../model/answers";
import {
  ageOfYear,
  calendarOf,
  DAYS_IN_A_WEEK,
  idEndingFor,
  weeksOf,
  type CalendarWeek,
} from "../../model/calendar";
import { ask } from "../../network/ask";
import shared from "../Classes.module.css";
import type { GridProps } from "./props";
import styles from "./YearDialog.module.css";

interface YearDialogProps extends Omit<GridProps, "grid"> {
  readonly year: readonly WorkSet[];
  readonly onAgeChanged: () => void;
}

const FIRST_DAYS = { min: "2000-01-01", max: "2999-12-31" } as const;

const lastDayOf = (from: Day): Day => addDays(from, DAYS_IN_A_WEEK - 1);

function Weeks({
  weeks,
  onToggle,
}: {
  readonly weeks: readonly CalendarWeek[];
  readonly onToggle: (monday: Day) => void;
}): ReactElement {
  return (
    <fieldset className={styles.weeks}>
      <legend>{t`Untick your holidays, and the later weeks move on.`}</legend>
      {weeks.map(({ from, week }) => (
        <label key={from}>
          <input
            type="checkbox"
            checked={week !== undefined}
            onChange={() => onToggle(mondayOf(from))}
          />
          <span>
            {formatDay(from)}{" "}
            <small>{week === undefined ? t`Holiday` : t`Week ${week}`}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function YearDialog({
  page,
  clerk,
  year,
  onAgeChanged,
}: YearDialogProps): ReactElement {
  const [draft, setDraft] = useState(() => ({
    id: freshId(),
    age: planAgeFor(ageOfYear(year) ?? page.settings.age),
    ...(calendarOf(year) ?? { first: today(), holidays: [] }),
  }));
  const change = (part: Partial<typeof draft>): void =>
    setDraft({ ...draft, ...part });
  const { id, age, first, holidays } = draft;
  const weeks = isDay(first) && first <= FIRST_DAYS.max ? weeksOf(draft) : [];
  const last = weeks.at(-1)?.from;
  const toggle = (monday: Day): void =>
    change({
      holidays: holidays.includes(monday)
        ? holidays.filter((one) => one !== monday)
        : [...holidays, monday],
    });

  async function set(): Promise<undefined> {
    const work = planFor(age).map((item) => {
      const from = weeks.find(({ week }) => week === item.week)?.from ?? first;
      const assignment = assignmentFor(item, idEndingFor(page.id));
      return { from, assignment: { ...assignment, due: lastDayOf(from) } };
    });
    const { settings } = page;
    if (settings.age === undefined || planAgeFor(settings.age) !== age) {
      await ask("changeSettings", {
        class: page.id,
        settings: { ...settings, age },
      });
      onAgeChanged();
    }
    return ask("setYear", { class: page.id, id: `${age}-${id}`, year: work });
  }

  return (
    <Dialog label={t`Set the whole year`} onClose={clerk.close}>
      <h2>{t`Set the whole year`}</h2>
      <Form className={shared.stack} onSubmit={() => clerk.run(set)}>
        <Fields>
          <Select
            label={t`The class’s ages`}
            value={age}
            options={planAgeOptions()}
            onChange={(band) => change({ age: band })}
          />
          <TextField
            label={t`First day`}
            type="date"
            required
            {...FIRST_DAYS}
            value={first}
            onChange={(day) => change({ first: day })}
          />
        </Fields>
        <Aside>{sittingsInWords(age)}</Aside>
        <Aside>{otherLanguagesInWords()}</Aside>
        {(ageOfYear(year) ?? age) !== age && (
          <Notice kind="news">{t`Other ages have other sittings, so a week that is half done begins again. Places, stars and what was handed in are kept.`}</Notice>
        )}
        {last && (
          <>
            <Weeks weeks={weeks} onToggle={toggle} />
            <p role="status">
              {t`Pupils see each week from its first day. Checks come with weeks 1, 15 and 30, and the year ends on ${{ day: formatDay(lastDayOf(last), "full") }}.`}
            </p>
          </>
        )}
        {clerk.notice}
        <Actions>
          <Action submits>{t`Set it`}</Action>
          <Action onClick={closeDialog}>{t`Cancel`}</Action>
        </Actions>
      </Form>
    </Dialog>
  );
}
