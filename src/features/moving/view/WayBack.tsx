import { plural, t } from "@lingui/core/macro";
import { lazy, type ReactElement } from "react";
import { MINUTE } from "../../../core/time";
import { formatCount } from "../../../i18n/format";
import { locale } from "../../../i18n/language";
import { Action } from "../../../ui/Action";
import { Field, Fields } from "../../../ui/Field";
import { NumberField } from "../../../ui/NumberField";
import { Aside, Card } from "../../../ui/Page";
import { IfPossible } from "../../../ui/WhenReady";
import { hrefIn } from "../address";
import {
  FEWEST_DAYS,
  forecastOf,
  LEAST_MINUTES,
  pointsOf,
  speedLately,
  type Forecast,
} from "../model/forecast";
import { courseOf, FASTEST, OLD_SPEED, SLOWEST } from "../model/marks";
import type { Move } from "../model/move";
import { samplesOf, type OldSpeed } from "../model/speeds";
import { choose } from "../storage/marks";
import type { Standing } from "../storage/standing";

const SpeedChart = lazy(async () => ({
  default: (await import("./SpeedChart")).SpeedChart,
}));

interface WayBackProps {
  readonly move: Move;
  readonly standing: Standing;
  readonly hasTest: boolean;
}

function oldInWords(old: OldSpeed | undefined): string {
  if (!old)
    return t`Your old speed is not known yet. It is best set before you begin.`;
  const speed = formatCount(old.wpm);
  if (old.source === "history")
    return t`Your old speed is ${speed} WPM, from ${plural({ rounds: old.rounds }, { one: "# round", other: "# rounds" })} in your history.`;
  return old.source === "test"
    ? t`Your old speed is ${speed} WPM, as measured here.`
    : t`Your old speed is ${speed} WPM, as you gave it.`;
}

/** In tens of minutes or in hours, since a forecast is no finer. */
function roughly(time: number, round: (value: number) => number): string {
  const minutes = Math.max(10 * round(time / MINUTE / 10), 10);
  const [value, unit] =
    minutes < 120 ? [minutes, "minute"] : [round(minutes / 60), "hour"];
  return value.toLocaleString(locale(), {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

function forecastInWords(forecast: Forecast): string {
  switch (forecast.kind) {
    case "back":
      return t`You are back at your old speed. Well done!`;
    case "early":
      return t`A forecast needs ${plural({ minutes: LEAST_MINUTES }, { one: "# minute", other: "# minutes" })} of rounds on every key, over ${plural({ days: FEWEST_DAYS }, { one: "# day", other: "# days" })} or more.`;
    case "unclear":
      return t`Your speeds so far do not show when you will be back, so there is no forecast yet.`;
    case "range": {
      const least = roughly(forecast.least, Math.floor);
      if (forecast.most === undefined)
        return t`Expect at least ${least} more practice. It is too early to say how much at most.`;
      const most = roughly(forecast.most, Math.ceil);
      return forecast.least < 10 * MINUTE
        ? t`If you keep improving as you have, expect up to ${most} more practice.`
        : t`If you keep improving as you have, expect between ${least} and ${most} more practice.`;
    }
  }
}

export function WayBack({
  move,
  standing,
  hasTest,
}: WayBackProps): ReactElement {
  const { old, rounds } = standing;
  const samples = samplesOf(move, rounds);
  const lately = speedLately(samples);
  const label = t`Old speed, if you know it`;
  return (
    <Card>
      <h2>{t`The way back to your old speed`}</h2>
      <p role="status">
        {oldInWords(old)}{" "}
        {lately !== undefined &&
          t`On the new layout you now type ${{ speed: formatCount(lately) }} WPM.`}
      </p>
      {samples.length > 0 && (
        <IfPossible>
          <SpeedChart points={pointsOf(samples)} old={old?.wpm} />
        </IfPossible>
      )}
      {old && <Aside>{forecastInWords(forecastOf(samples, old.wpm))}</Aside>}
      <Fields>
        <Field label={label}>
          <NumberField
            label={label}
            value={old?.source === "history" ? undefined : old?.wpm}
            least={SLOWEST}
            most={FASTEST}
            waits
            onChange={(wpm) => void choose(courseOf(move), "given", wpm)}
            onClear={() => void choose(courseOf(move))}
          />
        </Field>
        {hasTest && (
          <Action href={hrefIn(move, OLD_SPEED)}>
            {t`Measure it with a short test`}
          </Action>
        )}
      </Fields>
    </Card>
  );
}
