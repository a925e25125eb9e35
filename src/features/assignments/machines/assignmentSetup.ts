import {
  assign,
  fromCallback,
  fromPromise,
  setup,
  type EventObject,
} from "xstate";
import { tidyName } from "../../../core/history/profile";
import type { Refusal } from "../../../core/refusal";
import { stage } from "../../../platform/actors/stage";
import { todayNews, type TodayNews } from "../../../platform/actors/today";
import { freshId } from "../../../platform/chance";
import type { Assignment } from "../model/assignment";
import { FIRST_GO } from "../../../core/history/guests";
import { goKey } from "../model/goes";
import { taskChosen, type TaskChoice } from "../model/taskChoice";
import type { TaskWork } from "../model/work";
import { fetchNeeds } from "../storage/fetchNeeds";
import { forgetGo, onLinkReopened, rememberGo } from "../storage/openGo";
import {
  loadEarlierWork,
  loadProgress,
  loadSubmission,
  type AssignmentProgress,
  type EarlierWork,
  type Submission,
} from "../storage/progress";
import { takeLanguageOf } from "../storage/takeLanguage";
import { sign } from "../storage/signatures";
import { planTask, type Planned, type TaskOrder } from "./taskPlan";

/** What is on the screen. It stays there while the next is read, so that nothing flickers. */
export type AssignmentPage = Readonly<
  | { kind: "question"; earlier: EarlierWork }
  | {
      kind: "task";
      work: readonly TaskWork[];
      planned: Planned;
    }
  | { kind: "unfetched"; refusal: Refusal }
  | {
      kind: "overview";
      work: readonly TaskWork[];
      submission: Submission | undefined;
    }
>;

interface Input {
  readonly assignment: Assignment;
  /** The go that was open before a reload. */
  readonly openGo: string | undefined;
}

interface Context extends Input {
  /** Whose work is open, or would be begun if nobody has begun yet. */
  readonly go: string;
  readonly choice: TaskChoice;
  readonly progress?: AssignmentProgress;
  readonly page?: AssignmentPage;
}

type AssignmentEvent =
  | TodayNews
  | { type: "carryOn"; go: string }
  | { type: "startAfresh" }
  | { type: "notMine" }
  | { type: "linkReopened" }
  | { type: "sign"; name: string }
  | { type: "openTask"; task: number; isFresh: boolean }
  | { type: "next" }
  | { type: "showSteps" }
  | { type: "round.ended" };

export function progressIn({ progress }: Context): AssignmentProgress {
  if (progress === undefined) throw new Error("The work has not been read");
  return progress;
}

export function orderIn(context: Context): TaskOrder {
  const progress = progressIn(context);
  const chosen = taskChosen(context.choice, progress.work);
  if (chosen === undefined) throw new Error("No task is chosen");
  return { progress, ...chosen };
}

export const assignmentSetup = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as AssignmentEvent,
  },
  actors: {
    stage,
    todayNews,
    linkNews: fromCallback<EventObject>(({ sendBack }) =>
      onLinkReopened(() => sendBack({ type: "linkReopened" })),
    ),
    fetchNeeds: fromPromise(({ input }: { input: Assignment }) =>
      fetchNeeds(input),
    ),
    loadEarlierWork: fromPromise(async ({ input }: { input: Assignment }) => {
      await takeLanguageOf(input);
      return loadEarlierWork(input);
    }),
    loadProgress: fromPromise(
      ({ input }: { input: Pick<Context, "assignment" | "go"> }) =>
        loadProgress(input.assignment, input.go),
    ),
    planTask: fromPromise(({ input }: { input: TaskOrder }) => planTask(input)),
    loadSubmission: fromPromise(({ input }: { input: AssignmentProgress }) =>
      loadSubmission(input),
    ),
  },
  guards: {
    wasOpen: ({ context }) => context.openGo !== undefined,
    isUntouched: (_, { goes, journeyStep }: EarlierWork) =>
      goes.length === 0 && journeyStep === undefined,
    hasTaskChosen: ({ context }, { work }: AssignmentProgress) =>
      taskChosen(context.choice, work) !== undefined,
    isUnfetched: ({ context }) => context.page?.kind === "unfetched",
    isName: (_, name: string) => tidyName(name) !== "",
  },
  actions: {
    takeGo: assign({ go: (_, go: string) => go }),
    takeFreshGo: assign({ go: () => freshId() }),
    // Someone who disowns the owner's work must not be given it back for being the first to begin.
    disown: assign({
      go: ({ context }) => (context.go === FIRST_GO ? freshId() : FIRST_GO),
    }),
    choose: assign({ choice: (_, choice: TaskChoice) => choice }),
    noteProgress: assign({
      progress: (_, progress: AssignmentProgress) => progress,
    }),
    show: assign({ page: (_, page: AssignmentPage) => page }),
    clearPage: assign({ page: undefined }),
    rememberGo: ({ context }) => rememberGo(context.go),
    forgetGo,
    signGo: ({ context }, name: string) =>
      void sign(goKey(context.assignment, context.go), tidyName(name)),
  },
});
