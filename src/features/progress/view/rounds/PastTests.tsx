import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { proseTestAt } from "../../../../core/links/proseLink";
import { accuracy, netWpm, wpm } from "../../../../core/typing/figures";
import { formatCount, formatPercent } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { Action } from "../../../../ui/Action";
import { Aside, Card } from "../../../../ui/Page";
import type { FilterValues } from "../../model/filters";
import type { PastTest } from "../../model/pastTest";
import { roundTitle } from "../../../../play/figures/roundTitle";
import styles from "./RoundList.module.css";

interface PastTestsProps {
  readonly tests: readonly PastTest[];
  /** Carried along, for the way back. */
  readonly filters: FilterValues;
}

const [FIRST_SHOWN, PAGE] = [4, 24];

/** The speed is the one that its certificate leads with. */
function resultInWords({ source, tally }: PastTest): string {
  const percent = formatPercent(accuracy(tally));
  return proseTestAt(source.href)
    ? t`${{ speed: formatCount(netWpm(tally)) }} net WPM at ${{ accuracy: percent }}`
    : t`${{ speed: formatCount(wpm(tally)) }} WPM at ${{ accuracy: percent }}`;
}

export function PastTests({ tests, filters }: PastTestsProps): ReactElement {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <Card>
      <h2>{t`Tests and certificates`}</h2>
      <Aside>{t`Open a test to print its certificate again.`}</Aside>
      <ul className={styles.bests}>
        {tests.slice(0, shown).map((test) => (
          <li key={test.id}>
            <a
              href={`#/progress/round?${new URLSearchParams({ ...filters, id: test.id }).toString()}`}
            >
              {resultInWords(test)}
            </a>
            <bdi>{roundTitle(test)}</bdi>
            <small>{formatDay(test.day, "full")}</small>
          </li>
        ))}
      </ul>
      {shown < tests.length && (
        <Action
          onClick={() => setShown(shown + PAGE)}
        >{t`Show earlier tests`}</Action>
      )}
    </Card>
  );
}
