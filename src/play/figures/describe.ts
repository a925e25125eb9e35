import { plural, t } from "@lingui/core/macro";
import {
  accuracy,
  netWpm,
  rawWpm,
  wholeWordWpm,
  wpm,
  type Tally,
} from "../../core/typing/figures";
import type { Rule } from "../../core/typing/typing";
import { SECOND } from "../../core/time";
import { formatCount, formatPercent } from "../../i18n/format";
import { formatDuration } from "../../i18n/phrases";

export interface Figure {
  /** Its name in `data-stat`. */
  readonly stat: string;
  readonly label: string;
  readonly value: number | null;
  readonly shown: string;
  /** How it was worked out, in this tally's own numbers. */
  readonly working: string;
}

function speed(
  tally: Tally,
  figure: Omit<Figure, "shown"> & { value: number },
): Figure {
  const working =
    tally.active < SECOND
      ? t`Under one second of typing is too little to measure.`
      : t`${{ sum: figure.working }} Five keys count as one word.`;
  return { ...figure, shown: formatCount(figure.value), working };
}

export function countFigure(
  stat: string,
  label: string,
  value: number,
  working: string,
): Figure {
  return { stat, label, value, shown: formatCount(value), working };
}

function freeRuleFigures(tally: Tally): Figure[] {
  const { attempts, uncorrected, inWholeWords } = tally;
  const time = formatDuration(tally.active);
  return [
    speed(tally, {
      stat: "net-wpm",
      label: t`Net speed`,
      value: netWpm(tally),
      working: t`${plural(attempts, { one: "# key", other: "# keys" })}, less a word for each of ${plural(uncorrected, { one: "# mistake", other: "# mistakes" })} left in the text, in ${time}.`,
    }),
    speed(tally, {
      stat: "whole-word-wpm",
      label: t`Whole-word speed`,
      value: wholeWordWpm(tally),
      working: t`${plural(inWholeWords, { one: "# key", other: "# keys" })} of wholly right words in ${time}.`,
    }),
  ];
}

export function accuracyFigure(
  counts: Pick<Tally, "attempts" | "errors">,
  working: string,
): Figure {
  const value = accuracy(counts);
  return {
    stat: "accuracy",
    label: t`Accuracy`,
    value,
    shown: formatPercent(value),
    working,
  };
}

export function typingTimeFigure(active: Tally["active"]): Figure {
  return {
    stat: "active-ms",
    label: t`Time typing`,
    value: active,
    shown: formatDuration(active),
    working: t`From the first key. Pauses are left out, and a silence counts for 30 s at most.`,
  };
}

/** Every figure of a tally. Speed and accuracy come first. */
export function describeFigures(tally: Tally, rule?: Rule): Figure[] {
  const { attempts, correct, errors, active } = tally;
  const time = formatDuration(active);
  return [
    speed(tally, {
      stat: "wpm",
      label: t`Words a minute`,
      value: wpm(tally),
      working: t`${plural(correct, { one: "# right key", other: "# right keys" })} in ${time}.`,
    }),
    accuracyFigure(
      tally,
      t`${{ right: formatCount(attempts - errors) }} right, out of ${plural(attempts, { one: "# key", other: "# keys" })} pressed.`,
    ),
    typingTimeFigure(active),
    countFigure(
      "attempts",
      t`Keys pressed`,
      attempts,
      t`Right or wrong. Backspace is not counted.`,
    ),
    countFigure(
      "errors",
      t`Mistakes`,
      errors,
      t`Every wrong key, even if it was mended.`,
    ),
    speed(tally, {
      stat: "raw-wpm",
      label: t`Raw speed`,
      value: rawWpm(tally),
      working: t`${plural(attempts, { one: "# key", other: "# keys" })}, right or wrong, in ${time}.`,
    }),
    ...(rule === "free" ? freeRuleFigures(tally) : []),
  ];
}
