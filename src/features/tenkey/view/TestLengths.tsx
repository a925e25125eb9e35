import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { hrefOf } from "../address";
import { TEST_MINUTES } from "../model/formats";
import styles from "../../../play/game/TestLengths.module.css";
import { minutesInWords } from "./words";
import { rememberTest } from "../../../platform/storage/chosenTest";
import { presetsHref } from "../../../play/tags/presetsHref";

/** `chosen` is in seconds. */
export function TestLengths({
  chosen,
}: {
  readonly chosen: number;
}): ReactElement {
  return (
    <nav
      className={styles.lengths}
      aria-label={t`Length of the test`}
      data-fades
    >
      {TEST_MINUTES.map((minutes) => (
        <a
          key={minutes}
          href={hrefOf({ drill: "test", seconds: minutes * 60 })}
          onClick={() =>
            rememberTest(hrefOf({ drill: "test", seconds: minutes * 60 }))
          }
          aria-current={minutes * 60 === chosen ? "page" : undefined}
          // Taking the focus would pause the round.
          onMouseDown={(event) => event.preventDefault()}
        >
          {minutesInWords(minutes)}
        </a>
      ))}
      <a href={presetsHref()}>{t`Presets and tags`}</a>
    </nav>
  );
}
