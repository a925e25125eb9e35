import { t } from "@lingui/core/macro";
import type { Switch } from "../../../core/links/conditionsLink";
import {
  causeOfLoss,
  FAIR_START,
  type Conditions,
} from "../../../core/tests/conditions";
import type { Tally } from "../../../core/typing/figures";
import { formatCount, formatPercent } from "../../../i18n/format";
import { formatDuration } from "../../../i18n/phrases";

export function switchNames(): [Switch, string][] {
  return [
    ["stopsOnWord", t`Stop on word`],
    ["hasNoWayBack", t`No going back`],
    ["isBlind", t`Blind`],
    ["failsOnError", t`Fail on an error`],
  ];
}

export function speedFloorInWords(wpm: number): string {
  const [speed, seconds] = [formatCount(wpm), formatCount(FAIR_START.seconds)];
  return t`Fail below ${speed} WPM, after ${seconds} s`;
}

export function accuracyFloorInWords(floor: number): string {
  const percent = formatPercent(floor / 100);
  const key = formatCount(FAIR_START.keys);
  return t`Fail below ${percent} accuracy, from key ${key}`;
}

export function conditionsInWords(conditions: Conditions): string[] {
  const { leastWpm, leastPercent } = conditions;
  return [
    ...switchNames().flatMap(([key, name]) => (conditions[key] ? name : [])),
    ...(leastWpm ? [speedFloorInWords(leastWpm)] : []),
    ...(leastPercent ? [accuracyFloorInWords(leastPercent)] : []),
  ];
}

/** Why and when a lost test was lost. */
export function failureInWords(conditions: Conditions, tally: Tally): string {
  const time = formatDuration(tally.active);
  const key = formatCount(tally.attempts);
  const speed = formatCount(conditions.leastWpm ?? 0);
  const percent = formatPercent((conditions.leastPercent ?? 0) / 100);
  switch (causeOfLoss(conditions, tally)) {
    case "error":
      return t`Failed after ${time}: key ${key} was wrong, and this test allows no error.`;
    case "accuracy":
      return t`Failed after ${time}: at key ${key}, accuracy was below ${percent}.`;
    case "speed":
      return t`Failed after ${time}: the speed was below ${speed} WPM.`;
    case "silence":
      return t`Failed after ${time}: no key came for 30 s, and this test has a lowest speed.`;
  }
}
