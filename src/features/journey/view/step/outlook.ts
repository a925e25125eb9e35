import { plural, t } from "@lingui/core/macro";
import {
  GOOD_ACCURACY,
  PASSING_ACCURACY,
} from "../../../../core/courses/stars";
import type { Step } from "../../../../core/journey/journey";
import { barIn } from "../../../../core/journey/verdict";
import {
  reachesAccuracy,
  wpm,
  type Tally,
} from "../../../../core/typing/figures";
import { formatPercent } from "../../../../i18n/format";
import { landTitle } from "../../../../i18n/lands";
import type { Ending } from "../../ending";

export function headingFor(
  { outcome, finishesLand, stars }: Ending,
  { land }: Step,
): string {
  if (finishesLand) return t`You have crossed ${{ land: landTitle(land) }}!`;
  if (outcome === "failed") return t`Not quite yet`;
  if (outcome === "moved-on") return t`Good try. On we go`;
  if (outcome === "not-yet") return t`A brave try`;
  return [t`You did it`, t`Well done`, t`Brilliant!`][stars - 1] ?? "";
}

function slipsTooMany(tally: Tally, accuracy: number): number {
  const without = (slips: number): Tally => ({
    ...tally,
    attempts: tally.attempts - slips,
    errors: tally.errors - slips,
  });
  let slips = 1;
  while (slips < tally.errors && !reachesAccuracy(without(slips), accuracy))
    slips++;
  return slips;
}

function nextStar(
  { hurdle, traveller }: Ending,
  { land }: Step,
  tally: Tally,
): string {
  if (hurdle === undefined) return t`All three stars: careful, and quick too.`;
  if (hurdle === "slips")
    return t`For the next star, mend every wrong key with Backspace.`;
  if (hurdle === "speed") {
    const goal = barIn(land, traveller.age).goalWpm;
    return t`The third star needs ${plural(goal, { one: "# word", other: "# words" })} a minute: ${{ more: goal - Math.round(wpm(tally)) }} more, and just as careful.`;
  }
  const target =
    hurdle === "passing-accuracy" ? PASSING_ACCURACY : GOOD_ACCURACY;
  const accuracy = formatPercent(target);
  return plural(
    { slips: slipsTooMany(tally, target) },
    {
      one: `The next star needs ${accuracy} accuracy: just # slip fewer, at any speed.`,
      other: `The next star needs ${accuracy} accuracy: # slips fewer, at any speed.`,
    },
  );
}

/** What the next star needs, and what happens now if that is not plain. */
export function outlookFor(ending: Ending, step: Step, tally: Tally): string {
  const next = nextStar(ending, step, tally);
  if (ending.outcome === "not-yet")
    return `${t`A short cut takes all three stars, so the path goes on as before.`} ${next}`;
  return ending.outcome === "moved-on"
    ? `${t`You can come back for this star any time.`} ${next}`
    : next;
}
