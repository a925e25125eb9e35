import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { netKph } from "../../../core/games/keyed";
import {
  keyedBests,
  keyedRoundsIn,
  setsBest,
} from "../../../core/games/keyedRounds";
import type { PastRound } from "../../../core/history/past";
import { isSame } from "../../../core/records/order";
import { formatCount } from "../../../i18n/format";
import type { TenKeyRound } from "../plan";
import { usePastRounds } from "./usePastRounds";

function bestInWords(round: TenKeyRound, past: readonly PastRound[]): string {
  const { plan, state, clock, pauses } = round;
  const { keyed } = plan.game.tallyOf(state, clock.banked);
  if (state.order.drill !== "test" || !keyed) return "";
  if (pauses > 0) return t`A test that was paused sets no best.`;
  const { seconds } = state.order;
  // The newest is this one, if it has been saved yet.
  const earlier = keyedRoundsIn(past).filter(
    (one, at) => at > 0 || !isSame(one.keyed, keyed),
  );
  const best = keyedBests(earlier).find((one) => one.seconds === seconds);
  if (!best)
    return setsBest({ seconds, keyed })
      ? t`It is your first best at this length.`
      : "";
  const speed = formatCount(netKph(best.keyed));
  return netKph(keyed) > netKph(best.keyed)
    ? t`A new best at this length, up from ${speed}.`
    : t`Your best at this length is ${speed}.`;
}

/** How a test stands against the earlier ones of its length. */
export function Best({ round }: { readonly round: TenKeyRound }): ReactElement {
  const past = usePastRounds();
  return <p role="status">{past && <b>{bestInWords(round, past)}</b>}</p>;
}
