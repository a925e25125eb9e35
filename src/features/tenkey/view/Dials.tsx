import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import { netKph } from "../../../core/games/keyed";
import { activeTime } from "../../../core/round/round";
import { ms, SECOND } from "../../../core/time";
import { accuracy } from "../../../core/typing/figures";
import { formatClock, formatCount, formatPercent } from "../../../i18n/format";
import { now } from "../../../platform/clock";
import { settings } from "../../../platform/storage/settings";
import type { RunningGame } from "../../../play/game/useGame";
import { ClockDial, Dial } from "../../../play/round/Dial";
import { useRoundReading } from "../../../play/round/useRoundReading";
import type { TenKeyPlan } from "../plan";

export function Dials({
  game,
}: {
  readonly game: RunningGame<TenKeyPlan>;
}): ReactElement {
  const { actor, round, clock } = game;
  const { plan, state } = round;
  const chosen = useAtom(settings);
  const gone = useRoundReading(actor, (own, at) =>
    Math.floor(activeTime(own, at) / SECOND),
  );
  const seconds =
    state.order.drill === "test" ? state.order.seconds - gone : gone;
  const { keyed } = plan.game.tallyOf(state, activeTime(round, now()));
  return (
    <>
      {(chosen.liveTime === "shown" ||
        (state.order.drill === "test" && clock !== "running")) && (
        <ClockDial face={clock} time={formatClock(ms(seconds * SECOND))} />
      )}
      {chosen.liveSpeed === "shown" && (
        <Dial value={keyed && formatCount(netKph(keyed))} label={t`net KPH`} />
      )}
      {chosen.liveAccuracy === "shown" && (
        <Dial value={formatPercent(accuracy(state), 0)} label={t`accuracy`} />
      )}
    </>
  );
}
