import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import type { Day } from "../../../../core/days";
import { ownJourney } from "../../../../play/journey/ownJourney";
import { ageNames } from "../../../../i18n/ages";
import { formatCount, formatPercent } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { targetsInWords } from "../../../../play/figures/targets";
import { SmallPrint } from "../../../../ui/Page";
import type { PlanAge } from "../../model/year";
import { Notes } from "./Notes";
import {
  planFor,
  otherLanguagesInWords,
  sittingsInWords,
  type PlanItem,
} from "./plan";
import styles from "./Year.module.css";

export interface SheetProps {
  readonly age: PlanAge;
  /** In a class: the day on which each week and check opens, by its stem. */
  readonly days?: ReadonlyMap<string, Day>;
}

function PlanRow({
  item: { stem, week, title, land, aim, sittings, work },
  days,
}: Pick<SheetProps, "days"> & { readonly item: PlanItem }): ReactElement {
  const [day, { wpm, accuracy }] = [days?.get(stem), work.targets];
  return (
    <tr className={land ? undefined : styles.check}>
      <th scope="row">{formatCount(week)}</th>
      {days && <td>{day && formatDay(day)}</td>}
      <td>{land ?? title}</td>
      <td className={styles.aim}>{aim}</td>
      <td>{sittings}</td>
      <td>{formatPercent(accuracy ?? null)}</td>
      <td>{wpm === undefined ? "–" : formatCount(wpm)}</td>
    </tr>
  );
}

export function YearSheet({ age, days }: SheetProps): ReactElement {
  const headings = [
    t`Week`,
    ...(days ? [t`From`] : []),
    t`Land`,
    t`Aim`,
    t`Sittings`,
    t`Accuracy`,
    t`WPM`,
  ];
  return (
    <>
      <div>
        <h1>{t`A year of typing, ages ${{ ages: ageNames()[age] }}`}</h1>
        <SmallPrint>
          {sittingsInWords(age)}{" "}
          {t`Accuracy comes first: there is no speed target until every letter is known.`}
        </SmallPrint>
        {!ownJourney() && <SmallPrint>{otherLanguagesInWords()}</SmallPrint>}
      </div>
      <div
        className={styles.frame}
        role="group"
        aria-label={t`The year’s plan`}
        tabIndex={0}
      >
        <table className={styles.plan} aria-label={t`Week by week`}>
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
            {planFor(age).map((item) => (
              <PlanRow key={item.stem} item={item} days={days} />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function HalfPages({
  items,
  age,
  days,
}: SheetProps & { readonly items: readonly PlanItem[] }): ReactElement {
  return (
    <div>
      {items.map((item) => {
        const day = days?.get(item.stem);
        const aim = targetsInWords(item.work.targets);
        const facts = [
          day && formatDay(day),
          item.land ?? t`With week ${{ week: item.week }}`,
          t`Ages ${{ ages: ageNames()[age] }}`,
          item.sittings,
          aim ? t`Aim for ${aim}` : t`No target`,
        ];
        return (
          <section key={item.stem} className={styles.half}>
            <div>
              <h2>{item.title}</h2>
              <SmallPrint>{facts.filter(Boolean).join(" · ")}</SmallPrint>
            </div>
            <Notes item={item} />
            <dl className={styles.notes}>
              <dt>{t`Pupils read`}</dt>
              <dd>{item.note}</dd>
            </dl>
          </section>
        );
      })}
    </div>
  );
}
