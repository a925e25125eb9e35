import type { ReactElement } from "react";
import { conditionsOf } from "../../../core/links/conditionsLink";
import type { Test } from "../../../core/tests/test";
import { conditionsInWords } from "../../../play/typing/plans/conditionsInWords";
import styles from "./ChosenConditions.module.css";

/** Among a test's options, says what has been chosen behind More. */
export function ChosenConditions({
  test,
}: {
  readonly test: Test;
}): ReactElement | null {
  const names = conditionsInWords(conditionsOf(test));
  return names.length === 0 ? null : (
    <ul className={styles.chosen} data-testid="conditions">
      {names.map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}
