import { useCallback, useSyncExternalStore } from "react";
import type { RoundActor } from "../../engine/round/machine";
import type { Round } from "../../engine/round/round";
import type { Instant } from "../../engine/time";
import { now } from "../clock";

const REDRAW_EVERY = 250;

/**
 * Something read off the chart's clock as time passes, such as its face. The interval holds no
 * time of its own: it only asks again, and only while the chart says that the clock runs.
 */
export function useRoundReading<Reading extends string | number | boolean>(
  actor: RoundActor,
  read: (round: Round, at: Instant) => Reading,
): Reading {
  const subscribe = useCallback(
    (redraw: () => void) => {
      let interval: number | undefined;
      function followClock(isRunning: boolean): void {
        if (isRunning) {
          interval ??= window.setInterval(redraw, REDRAW_EVERY);
        } else {
          window.clearInterval(interval);
          interval = undefined;
        }
      }
      followClock(actor.getSnapshot().context.clock.since !== null);
      const subscription = actor.subscribe(({ context }) => {
        followClock(context.clock.since !== null);
        redraw();
      });
      return (): void => {
        followClock(false);
        subscription.unsubscribe();
      };
    },
    [actor],
  );
  return useSyncExternalStore(subscribe, () =>
    read(actor.getSnapshot().context, now()),
  );
}
