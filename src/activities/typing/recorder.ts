import { freshId } from "../../browser/chance";
import { localDay, now, timeOf } from "../../browser/clock";
import { rememberPlace } from "../../browser/storage/lastPlace";
import { keep, rescueUnwritten } from "../../browser/storage/outbox";
import { toSave, type Stamp } from "../../engine/history/save";
import type { RoundActor } from "../../engine/round/machine";
import { leftAt, type Round } from "../../engine/round/round";
import type { Instant } from "../../engine/time";
import { asPlanned } from "./plan";
import { onAttempt } from "./useTyping";

/** With the time that a write takes, a crash loses under five seconds. */
const CHECKPOINT_EVERY = 4000;

function freshStamp(): Stamp {
  const today = new Date();
  return {
    id: freshId(),
    revision: 0,
    startedAt: today.getTime(),
    day: localDay(today),
  };
}

/** Keeps every round that has an attempt: as it goes, as it ends, and as the page closes. */
export function recordRounds(actor: RoundActor): () => void {
  let stamp: Stamp | undefined;
  let savedLog = "";

  function save(ended: Round): void {
    const round = asPlanned(ended);
    const { plan, state, log } = round;
    if (
      state.attempts === 0 ||
      (log === savedLog && round.outcome === "interrupted")
    )
      return;
    stamp ??= plan.stamp ?? freshStamp();
    stamp = { ...stamp, revision: stamp.revision + 1 };
    savedLog = log;
    keep(toSave(round, plan.billing, stamp));
  }

  function checkpoint(at: Instant): void {
    const { context } = actor.getSnapshot();
    // A round that is carried on has nothing new until its first key.
    if (context.outcome === null && context.log !== context.plan.log)
      save(leftAt(context, at));
  }

  // A phone may kill a hidden page without another word.
  function onLeaving(event: Event): void {
    if (event.type === "visibilitychange" && !document.hidden) return;
    checkpoint(timeOf(event));
    rescueUnwritten();
  }

  const stopStamping = onAttempt(actor, (_, { plan, state, outcome }) => {
    if (state.attempts > 1) return;
    if (outcome === null) stamp = plan.stamp ?? freshStamp();
    if (plan.wayBack !== undefined) rememberPlace(plan.wayBack);
  });
  const endings = actor.on("ended", ({ round }) => {
    save(round);
    stamp = undefined;
    savedLog = "";
  });
  const checkpoints = setInterval(() => checkpoint(now()), CHECKPOINT_EVERY);
  addEventListener("pagehide", onLeaving);
  document.addEventListener("visibilitychange", onLeaving);

  return (): void => {
    stopStamping();
    endings.unsubscribe();
    clearInterval(checkpoints);
    removeEventListener("pagehide", onLeaving);
    document.removeEventListener("visibilitychange", onLeaving);
  };
}
