import { assertEvent, assign, enqueueActions, setup } from "xstate";
import type { Stamp } from "../../core/history/save";
import type { Plan } from "../../core/round/activity";
import type { RoundActor } from "../../core/round/machine";
import { leftAt } from "../../core/round/round";
import { freshId } from "../../platform/chance";
import { now, today } from "../../platform/clock";
import { rememberPlace } from "../../platform/storage/lastPlace";
import { keep, rescueUnwritten } from "../../platform/storage/outbox";
import { hasAttempt, type RecordedPlan, type RecordedRound } from "./keeping";
import { roundNews, type RoundNews } from "./roundNews";
import { settings } from "../../platform/storage/settings";

/** With the time that a write takes, a crash loses under five seconds. */
const CHECKPOINT_EVERY = 4000;

interface Recording {
  readonly round: RoundActor<RecordedPlan>;
  /** The stored round's, from its first attempt. */
  readonly stamp?: Stamp;
  readonly savedLog?: string;
  /** The last save of all. It outlasts its round, for a screen that keeps a way back to it. */
  readonly lastSave?: { readonly plan: Plan; readonly stamp: Stamp };
}

/** The round as an event finds it: ended, or as it would be if it were left now. */
function roundAt({ round }: Recording, event: RoundNews): RecordedRound {
  if (event.type === "ended") return event.round;
  return leftAt(round.getSnapshot().context, "at" in event ? event.at : now());
}

function freshStamp(): Stamp {
  return { id: freshId(), revision: 0, startedAt: Date.now(), day: today() };
}

/** Keeps every round that has an attempt: as it goes, as it ends, and as the page closes. */
export const recorderMachine = setup({
  types: {
    input: {} as Recording["round"],
    context: {} as Recording,
    events: {} as RoundNews,
  },
  actors: { roundNews },
  guards: {
    endedAtFirstAttempt: ({ event }) =>
      event.type === "ended" &&
      event.round.outcome !== "interrupted" &&
      hasAttempt(event.round),
  },
  actions: {
    begin: enqueueActions(({ context, event, enqueue }) => {
      const { stamp, wayBack } = roundAt(context, event).plan;
      const tags = settings.get().tags || undefined;
      enqueue.assign({ stamp: { tags, ...(stamp ?? freshStamp()) } });
      if (wayBack) enqueue(() => rememberPlace(wayBack));
    }),
    noteDay: assign(({ context: { stamp }, event }) => {
      assertEvent(event, "played");
      const isLater = stamp !== undefined && event.day !== stamp.day;
      return isLater ? { stamp: { ...stamp, lastDay: event.day } } : {};
    }),
    save: enqueueActions(({ context, event, enqueue }) => {
      const round = roundAt(context, event);
      const { plan, log, outcome } = round;
      const isSaved = log === context.savedLog && outcome === "interrupted";
      if (isSaved || !context.stamp || !plan.scribe) return;
      const stamp = { ...context.stamp, revision: context.stamp.revision + 1 };
      const save = plan.scribe.toSave(round, stamp);
      enqueue.assign({ stamp, savedLog: log, lastSave: { plan, stamp } });
      enqueue(() => keep(save));
    }),
    rescue: () => void rescueUnwritten(),
    forget: assign({ stamp: undefined, savedLog: undefined }),
  },
  delays: { checkpoint: CHECKPOINT_EVERY },
}).createMachine({
  id: "recorder",
  context: ({ input }) => ({ round: input }),
  invoke: {
    id: "news",
    src: "roundNews",
    input: ({ context }) => context.round,
  },
  initial: "blank",
  states: {
    blank: {
      on: {
        attempted: { target: "recording", actions: "begin" },
        ended: {
          guard: "endedAtFirstAttempt",
          actions: ["begin", "save", "forget"],
        },
        pageLeft: { actions: "rescue" },
      },
    },
    recording: {
      after: {
        checkpoint: { target: "recording", reenter: true, actions: "save" },
      },
      on: {
        played: { actions: "noteDay" },
        paused: { actions: "save" },
        pageLeft: { actions: ["save", "rescue"] },
        ended: { target: "blank", actions: ["save", "forget"] },
      },
    },
  },
});
