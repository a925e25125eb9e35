import { plural, t } from "@lingui/core/macro";
import type { Totals } from "../../../core/progress/totals";
import { describeFigures, type Figure } from "../../../play/figures/describe";
import { formatCount } from "../../../i18n/format";

export const LEADING = 5;

/** Speed and time cover every round that has them. The rest need a count of every key. */
export function totalFigures({
  rounds,
  practice,
  speed,
  typed,
}: Totals): Figure[] {
  const isUnknown = rounds > 0 && speed.active === 0 && typed.attempts === 0;
  const withSpeed = describeFigures({ ...typed, ...speed }).map((figure) =>
    isUnknown
      ? {
          ...figure,
          value: null,
          shown: "–",
          working: t`These rounds have no count of characters.`,
        }
      : figure,
  );
  const withPractice = describeFigures({ ...typed, active: practice });
  const widest = new Map([
    ["wpm", withSpeed],
    ["active-ms", withPractice],
  ]);
  const count: Figure = {
    stat: "rounds",
    label: plural(rounds, { one: "Round", other: "Rounds" }),
    value: rounds,
    shown: formatCount(rounds),
    working: t`Every round with at least one key, finished or not.`,
  };
  return describeFigures(typed)
    .map((figure, index) => widest.get(figure.stat)?.[index] ?? figure)
    .toSpliced(LEADING - 1, 0, count);
}
