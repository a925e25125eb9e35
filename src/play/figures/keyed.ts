import { plural, t } from "@lingui/core/macro";
import type { GameTally } from "../../core/games/game";
import { grossKph, netKph, type Keyed } from "../../core/games/keyed";
import { SECOND } from "../../core/time";
import { formatCount } from "../../i18n/format";
import { formatDuration } from "../../i18n/phrases";
import {
  accuracyFigure,
  countFigure,
  typingTimeFigure,
  type Figure,
} from "./describe";

function ifMeasured({ active }: Keyed, working: string): string {
  return active < SECOND
    ? t`Under one second of typing is too little to measure.`
    : working;
}

export function netKphFigure(keyed: Keyed): Figure {
  const [{ net }, time] = [keyed, formatDuration(keyed.active)];
  return countFigure(
    "net-kph",
    t`Net keystrokes an hour`,
    netKph(keyed),
    ifMeasured(
      keyed,
      t`${plural(net, { one: "# keystroke", other: "# keystrokes" })} of wholly right entries in ${time}.`,
    ),
  );
}

/** Every figure of data entry. Net speed and accuracy come first. */
export function describeKeyed(tally: GameTally, keyed: Keyed): Figure[] {
  const { attempts, errors } = tally;
  const time = formatDuration(keyed.active);
  const offPad = countFigure(
    "off-pad",
    t`Digits off the number pad`,
    keyed.offPad,
    t`Typed on the top row or a screen. They count like any others.`,
  );
  return [
    netKphFigure(keyed),
    accuracyFigure(
      tally,
      t`${{ right: formatCount(attempts - errors) }} right, out of ${plural(attempts, { one: "# key", other: "# keys" })} pressed.`,
    ),
    countFigure(
      "kph",
      t`Gross keystrokes an hour`,
      grossKph(keyed),
      ifMeasured(
        keyed,
        t`${plural(attempts, { one: "# key", other: "# keys" })}, right or wrong, in ${time}.`,
      ),
    ),
    typingTimeFigure(keyed.active),
    countFigure(
      "attempts",
      t`Keys pressed`,
      attempts,
      t`Right or wrong, with Enter and Tab. Backspace is not counted.`,
    ),
    countFigure(
      "errors",
      t`Mistakes`,
      errors,
      t`Every wrong key, even if it was mended.`,
    ),
    ...(keyed.offPad > 0 ? [offPad] : []),
  ];
}
