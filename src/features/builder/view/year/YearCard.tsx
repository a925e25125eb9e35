import { t } from "@lingui/core/macro";
import { Check } from "lucide-react";
import { useState, type ReactElement } from "react";
import { grouped } from "../../../../core/grouped";
import { Action, Actions } from "../../../../ui/Action";
import { Fields, Select } from "../../../../ui/Field";
import { Aside, Card } from "../../../../ui/Page";
import { PrintAction } from "../../../../ui/PrintAction";
import { Row, Rows } from "../../../../ui/Rows";
import type { Assignment } from "../../../assignments/model/assignment";
import { builderHref, freshAssignmentId } from "../../address";
import {
  ageInUse,
  nextUnused,
  usedAmong,
  type PlanAge,
} from "../../model/year";
import shared from "../Teach.module.css";
import {
  assignmentFor,
  otherLanguagesInWords,
  planAgeOptions,
  planFor,
  sittingsInWords,
  type PlanItem,
} from "./plan";
import { PrintPlan } from "./PrintPlan";
import { HalfPages } from "./sheets";
import styles from "./Year.module.css";

interface YearCardProps {
  /** The last edited first. */
  readonly kept: readonly Assignment[];
  readonly onUse: (assignment: Assignment) => void;
}

interface ItemProps extends Pick<YearCardProps, "onUse"> {
  readonly item: PlanItem;
  readonly age: PlanAge;
  /** The id of the teacher's own copy. */
  readonly own?: string;
}

const WEEKS_IN_A_TERM = 10;

function ItemRow({ item, age, own, onUse }: ItemProps): ReactElement {
  const { title, land, sittings, aim } = item;
  return (
    <Row asks name={title} note={[land ?? sittings, aim].join(" · ")}>
      <PrintAction
        kind="quiet"
        label={t`Notes for ${title}`}
        sheet={<HalfPages items={[item]} age={age} />}
      >
        {t`Notes`}
      </PrintAction>
      {own ? (
        <Action kind="quiet" label={t`Open ${title}`} href={builderHref(own)}>
          <Check size={18} />
          {t`Open`}
        </Action>
      ) : (
        <Action
          label={t`Use ${title}`}
          onClick={() => onUse(assignmentFor(item, freshAssignmentId()))}
        >
          {t`Use`}
        </Action>
      )}
    </Row>
  );
}

export function YearCard({ kept, onUse }: YearCardProps): ReactElement {
  const [age, setAge] = useState(() => ageInUse(kept));
  const [plan, used] = [planFor(age), usedAmong(kept, age)];
  const next = nextUnused(plan, used);
  const terms = grouped(plan, ({ week }) => Math.ceil(week / WEEKS_IN_A_TERM));
  const rowOf = (item: PlanItem): ReactElement => (
    <ItemRow
      key={item.stem}
      own={used.get(item.stem)}
      {...{ item, age, onUse }}
    />
  );
  return (
    <Card>
      <h2>{t`A year’s plan`}</h2>
      <Aside>
        {t`Thirty weeks, and three checks that show growth.`}{" "}
        {sittingsInWords(age)}
      </Aside>
      <Aside>{otherLanguagesInWords()}</Aside>
      <div className={styles.tools}>
        <Fields>
          <Select
            label={t`Ages`}
            value={age}
            options={planAgeOptions()}
            onChange={setAge}
          />
        </Fields>
        <Actions>
          <PrintPlan age={age} />
        </Actions>
      </div>
      {next && (
        <div
          className={styles.next}
          role="group"
          aria-label={t({ message: "Next", context: "what comes next" })}
        >
          <p className={shared.small}>
            {t({ message: "Next", context: "what comes next" })}
          </p>
          <Rows>{rowOf(next)}</Rows>
        </div>
      )}
      <div>
        {Array.from(terms, ([term, items]) => (
          <details key={term} className={shared.fold}>
            <summary>
              {t`Weeks ${{ first: (term - 1) * WEEKS_IN_A_TERM + 1 }} to ${{ last: term * WEEKS_IN_A_TERM }}`}
            </summary>
            <Rows>{items.map(rowOf)}</Rows>
          </details>
        ))}
      </div>
    </Card>
  );
}
