import { plural, t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import { grouped } from "../../../core/grouped";
import type { PastRound } from "../../../core/history/past";
import { kindOf } from "../../../core/progress/selection";
import { speedAndAccuracyOf } from "../model/series";
import { totalsOf } from "../../../core/progress/totals";
import { Headline, Workings } from "../../../play/figures/Figures";
import { formatPercent } from "../../../i18n/format";
import { listOf } from "../../../i18n/phrases";
import { Card } from "../../../ui/Page";
import { kindNames } from "../../../i18n/roundKinds";
import styles from "./Progress.module.css";
import { LEADING, totalFigures } from "./totalFigures";

function importedInWords(rounds: readonly PastRound[]): string {
  const imported = rounds.filter(({ activity }) => activity === "imported");
  return listOf(
    [...grouped(imported, kindOf)].map(([kind, own]) => {
      const middle = formatPercent(
        speedAndAccuracyOf(own).importedAccuracy ?? null,
      );
      const [count, tutor] = [own.length, kindNames()[kind]];
      return plural(count, {
        one: `# round from ${tutor} (middle accuracy ${middle})`,
        other: `# rounds from ${tutor} (middle accuracy ${middle})`,
      });
    }),
  );
}

export function TotalsCard({
  rounds,
}: {
  readonly rounds: readonly PastRound[];
}): ReactElement {
  const figures = useMemo(() => totalFigures(totalsOf(rounds)), [rounds]);
  const imported = useMemo(() => importedInWords(rounds), [rounds]);
  const games = rounds.filter(({ activity }) => activity === "game").length;
  return (
    <div data-testid="totals">
      <Card>
        <Headline figures={figures} leading={LEADING} />
        {imported && (
          <p className={styles.note}>
            {t`With ${imported}. They add to speed and time, but not to accuracy or keys pressed: their files do not count every key.`}
          </p>
        )}
        {games > 0 && (
          <p className={styles.note}>
            {plural(games, {
              one: "With # round of games, ten-key or input method tests, which add to the time alone.",
              other:
                "With # rounds of games, ten-key or input method tests, which add to the time alone.",
            })}
          </p>
        )}
        <Workings figures={figures} leading={LEADING} />
      </Card>
    </div>
  );
}
