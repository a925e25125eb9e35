import {
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  setup,
  type ActorRefFrom,
} from "xstate";
import type { Day } from "../../../core/days";
import type { PastRound } from "../../../core/history/past";
import type { Readings } from "../../../core/history/read";
import { selected } from "../../../core/progress/selection";
import { todayNews, type TodayNews } from "../../../platform/actors/today";
import { today } from "../../../platform/clock";
import { onChange } from "../../../platform/storage/changes";
import { loadRounds } from "../../../platform/storage/history";
import type { StoredChanged } from "../../../platform/storage/watch";
import { filterChanges, filtersInAddress, type Filtered } from "../address";
import { selectionIn, type FilterValues } from "../model/filters";
import {
  loadCourseTotals,
  type CourseTotals,
} from "../../../play/course/totals";
import { loadFollowed } from "../../../play/journey/ownJourney";
import { keysMachine } from "./keys";
import { roundsTagged, type TagBook } from "../../../core/tags/tags";
import { loadTagBook, TAG_SHELVES } from "../../../platform/storage/tags";

export interface WholeHistory extends Readings<PastRound> {
  readonly course: CourseTotals;
  readonly book: TagBook;
}

interface ProgressContext {
  readonly day: Day;
  readonly filters: FilterValues;
  readonly readSoFar: number;
  /** It stays on the page while it is read again. */
  readonly history?: WholeHistory;
  /** Those of the history that the filters let through. */
  readonly rounds: readonly PastRound[];
}

type ProgressEvent =
  | TodayNews
  | StoredChanged
  | Filtered
  | { type: "counted"; rounds: number }
  | { type: "openReport" }
  | { type: "closeReport" };

type OnCount = (rounds: number) => void;

/** An import can bring stars and tags with its rounds, so they are read together. */
async function loadHistory(onCount: OnCount): Promise<WholeHistory> {
  const [rounds, course, book] = await Promise.all([
    loadRounds(onCount),
    loadFollowed().then(loadCourseTotals),
    loadTagBook(),
  ]);
  return { ...rounds, course, book };
}

/** Not another tab's: its round is saved every few seconds, and years of history take a moment to read. */
const ownWrites = fromCallback(({ sendBack }) =>
  onChange(
    ["rounds", ...TAG_SHELVES],
    () => sendBack({ type: "storedChanged" }),
    "here",
  ),
);

/** A learner's whole history, and the part of it that is on view. */
export const progressMachine = setup({
  types: {
    context: {} as ProgressContext,
    events: {} as ProgressEvent,
    children: {} as { keys: "keys" },
  },
  actors: {
    todayNews,
    filterChanges,
    ownWrites,
    keys: keysMachine,
    loadHistory: fromPromise<WholeHistory, { onCount: OnCount }>(
      ({ input, signal }) =>
        loadHistory((rounds) => {
          if (!signal.aborted) input.onCount(rounds);
        }),
    ),
  },
  guards: { isFirstReading: ({ context }) => context.history === undefined },
  actions: {
    noteCount: assign((_, readSoFar: number) => ({ readSoFar })),
    takeHistory: assign((_, history: WholeHistory) => ({ history })),
    takeFilters: assign((_, filters: FilterValues) => ({ filters })),
    turnTheDay: assign((_, day: Day) => ({ day })),
    selectRounds: enqueueActions(
      ({ context: { history, filters, day }, enqueue }) => {
        const rounds = selected(
          history
            ? roundsTagged(history.values, filters.tag, history.book)
            : [],
          selectionIn(filters, day),
        );
        enqueue.assign({ rounds });
        if (rounds.length > 0)
          enqueue.sendTo("keys", { type: "select", rounds });
      },
    ),
  },
}).createMachine({
  id: "progress",
  context: () => ({
    day: today(),
    filters: filtersInAddress(),
    readSoFar: 0,
    rounds: [],
  }),
  invoke: [
    { id: "keys", src: "keys" },
    { src: "todayNews" },
    { src: "filterChanges" },
    { src: "ownWrites" },
  ],
  type: "parallel",
  states: {
    history: {
      initial: "reading",
      on: {
        storedChanged: ".reading",
        newDay: {
          target: ".reading",
          actions: { type: "turnTheDay", params: ({ event }) => event.day },
        },
        filtered: {
          actions: [
            { type: "takeFilters", params: ({ event }) => event.filters },
            "selectRounds",
          ],
        },
      },
      states: {
        reading: {
          invoke: {
            src: "loadHistory",
            input: ({ self }) => ({
              onCount: (rounds): void => self.send({ type: "counted", rounds }),
            }),
            onDone: {
              target: "read",
              actions: [
                { type: "takeHistory", params: ({ event }) => event.output },
                "selectRounds",
              ],
            },
          },
          on: {
            counted: {
              guard: "isFirstReading",
              actions: {
                type: "noteCount",
                params: ({ event }) => event.rounds,
              },
            },
          },
        },
        read: {},
      },
    },
    report: {
      initial: "closed",
      states: {
        closed: { on: { openReport: "open" } },
        open: { on: { closeReport: "closed" } },
      },
    },
  },
});

export type ProgressActor = ActorRefFrom<typeof progressMachine>;
