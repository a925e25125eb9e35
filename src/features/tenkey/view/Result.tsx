import { plural, t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import {
  GOOD_ACCURACY,
  MOST_STARS,
  PASSING_ACCURACY,
} from "../../../core/courses/stars";
import { grossKph } from "../../../core/games/keyed";
import { formatCount, formatPercent } from "../../../i18n/format";
import { GameResult } from "../../../play/game/GameResult";
import { Stars } from "../../../ui/Stars";
import type { EntryState } from "../model/entry";
import { LESSONS, starsFor } from "../model/lessons";
import type { TenKeyRound } from "../plan";
import { offPadInWords } from "./words";

export function starsOf({
  plan,
  state,
  clock,
}: TenKeyRound): number | undefined {
  return state.order.drill === "lesson"
    ? starsFor(state.order.lesson, plan.game.tallyOf(state, clock.banked))
    : undefined;
}

export function entriesInWords({ sent, sentWrong }: EntryState): string {
  const right = formatCount(sent - sentWrong);
  return t`Entries exactly right: ${right} of ${{ all: formatCount(sent) }}.`;
}

function grossInWords({ plan, state, clock }: TenKeyRound): string {
  const { keyed } = plan.game.tallyOf(state, clock.banked);
  return t`Gross keystrokes an hour: ${{ speed: formatCount(keyed ? grossKph(keyed) : 0) }}.`;
}

function remarkOn(round: TenKeyRound, stars: number | undefined): string {
  const { state } = round;
  if (state.order.drill !== "lesson")
    return `${grossInWords(round)} ${entriesInWords(state)}`;
  if (stars === MOST_STARS) return t`Accurate and quick.`;
  const { goal } = LESSONS[state.order.lesson];
  if (stars === 2)
    return plural(goal, {
      one: "The third star is for # net keystroke an hour.",
      other: "The third star is for # net keystrokes an hour.",
    });
  const needed = formatPercent(stars ? GOOD_ACCURACY : PASSING_ACCURACY);
  return t`Slow down a little: the next star is for ${needed} accuracy.`;
}

interface ResultProps {
  readonly round: TenKeyRound;
  readonly heading: string;
  /** How it stands against a teacher's targets. */
  readonly outlook?: string;
  /** How it stands against the learner's best. */
  readonly best?: ReactNode;
  readonly children: ReactNode;
}

export function Result({
  round,
  heading,
  outlook,
  best,
  children,
}: ResultProps): ReactElement {
  const { state } = round;
  const stars = starsOf(round);
  const remarks = [
    remarkOn(round, stars),
    state.offPad > 0 && offPadInWords(state.offPad),
    outlook,
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <GameResult
      round={round}
      heading={heading}
      reward={stars !== undefined && <Stars earned={stars} size={40} />}
      spoken={remarks}
      remarks={
        <>
          {best}
          {remarks}
        </>
      }
    >
      {children}
    </GameResult>
  );
}
