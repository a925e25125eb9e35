import { plural, t } from "@lingui/core/macro";
import { charactersAMinute } from "../../core/games/committed";
import type { GameTally } from "../../core/games/game";
import type { Written } from "../../core/games/written";
import { SECOND } from "../../core/time";
import { formatCount } from "../../i18n/format";
import { formatDuration } from "../../i18n/phrases";
import {
  accuracyFigure,
  countFigure,
  typingTimeFigure,
  type Figure,
} from "./describe";

export function cpmFigure(written: Written): Figure {
  const { right, active } = written;
  const time = formatDuration(active);
  return countFigure(
    "cpm",
    t`Characters a minute`,
    charactersAMinute(written),
    active < SECOND
      ? t`Under one second of typing is too little to measure.`
      : t`${plural(right, { one: "# right character", other: "# right characters" })} in ${time}.`,
  );
}

/** Every figure of a test through an input method. Speed and accuracy come first. */
export function describeCommitted(
  tally: GameTally,
  written: Written,
): Figure[] {
  const { attempts, errors } = tally;
  return [
    cpmFigure(written),
    accuracyFigure(
      tally,
      t`${{ right: formatCount(attempts - errors) }} right, out of ${plural(attempts, { one: "# character", other: "# characters" })}.`,
    ),
    typingTimeFigure(written.active),
    countFigure(
      "attempts",
      t`Characters entered`,
      attempts,
      t`Right or wrong.`,
    ),
    countFigure(
      "errors",
      t`Mistakes`,
      errors,
      t`Every wrong character, even if it was mended.`,
    ),
  ];
}
