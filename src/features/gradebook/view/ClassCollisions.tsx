import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";

import type { Targets } from "../../../core/links/typeLink";
import { collisionsIn } from "../../../core/records/edited";
import { Collisions, type FieldInWords } from "../../../ui/Collisions";
import { seriesOf, formatNumber, formatPercent } from "../../../i18n/format";
import type { BookProps } from "./bookProps";

function targetsInWords({ wpm, accuracy }: Targets): string {
  return seriesOf(
    [
      wpm && t`${{ speed: formatNumber(wpm, 1) }} WPM`,
      accuracy && formatPercent(accuracy),
    ].filter((part) => typeof part === "string"),
  );
}

export function ClassCollisions({
  gradebook,
  book: { group, record },
}: BookProps): ReactElement {
  function inWords(field: string): FieldInWords | undefined {
    const [kind, id] = field.split("/");
    const pupil = group.pupils.find((one) => one.id === id)?.name;
    if (kind === "name") return { name: t`The class’s name`, show: String };
    if (pupil === undefined) return undefined;
    if (kind === "targets")
      return { name: t`The targets of ${pupil}`, show: targetsInWords };
    if (kind === "email")
      return { name: t`The address of ${pupil}`, show: String };
    return kind === "pupil"
      ? { name: t`The name of ${pupil}`, show: String }
      : undefined;
  }
  return (
    <Collisions
      collisions={collisionsIn(record)}
      inWords={inWords}
      onSettle={(choices) => gradebook.send({ type: "settle", choices })}
    />
  );
}
