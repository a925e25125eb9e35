import { plural, t } from "@lingui/core/macro";
import { hasPoints, type GameTally } from "../../core/games/game";
import { keyedAlone } from "../../core/games/keyed";
import { writtenIn } from "../../core/games/written";
import type { Ms } from "../../core/time";
import { cpmFigure, describeCommitted } from "./committed";
import { accuracyFigure, countFigure, type Figure } from "./describe";
import { describeKeyed, netKphFigure } from "./keyed";
import { formatCount } from "../../i18n/format";
import { formatDuration } from "../../i18n/phrases";

/** Every figure of a game's round. Score and accuracy come first. `scoring` says how the game gives points. */
export function describeGame(
  tally: GameTally,
  active: Ms,
  scoring: string = t`By the game’s own rules.`,
): Figure[] {
  const { attempts, errors, score } = tally;
  const written = writtenIn(tally);
  if (written?.attempts === attempts) return describeCommitted(tally, written);
  const keyed = keyedAlone(tally);
  if (keyed) return describeKeyed(tally, keyed);
  const speeds = [
    ...(tally.keyed ? [netKphFigure(tally.keyed)] : []),
    ...(written ? [cpmFigure(written)] : []),
  ];
  const isScored = hasPoints(tally);
  return [
    ...(isScored ? [countFigure("score", t`Score`, score, scoring)] : speeds),
    accuracyFigure(
      tally,
      t`${{ right: formatCount(attempts - errors) }} right, out of ${plural(attempts, { one: "# answer", other: "# answers" })}.`,
    ),
    {
      stat: "active-ms",
      label: t`Time playing`,
      value: active,
      shown: formatDuration(active),
      working: t`Pauses are left out.`,
    },
    countFigure("attempts", t`Answers`, attempts, t`Right or wrong.`),
    countFigure("errors", t`Mistakes`, errors, t`Every wrong answer.`),
    ...(isScored ? speeds : []),
  ];
}
