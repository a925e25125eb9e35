import { assign, setup, type ActorRefFrom } from "xstate";
import { tidyName } from "../../../core/history/profile";
import { todayNews, type TodayNews } from "../../../platform/actors/today";
import { downloadLink } from "../../../platform/linkFile";
import type { Form } from "../model/assignment";
import { hostOf } from "../storage/formAddress";
import type { Submission } from "../storage/progress";
import { addressIn, linksTo, type ResultLinks } from "../storage/resultLinks";
import { DOUBLE_CLICK } from "../../../ui/doubleClick";
import { shownTitle } from "../view/shownTitle";

interface Input extends Submission {
  readonly form?: Form;
  readonly isOnline: boolean;
}

interface Answers {
  readonly name: string;
  /** They want the better work from after the due date sent. */
  readonly isLater: boolean;
  /** What they said of the profile's stars, if anything. */
  readonly claim?: boolean;
}

interface Context extends Input, Answers {
  readonly links?: ResultLinks;
}

type HandInEvent =
  | TodayNews
  | { type: "answer"; answers: Partial<Answers> }
  | { type: "handIn" }
  | { type: "download"; howToOpen: string };

export function claimsStars({ sender, name, claim }: Context): boolean {
  const isOwner = sender.isOwner(name);
  return isOwner === true || (claim ?? isOwner ?? true);
}

function linksOf(context: Context): ResultLinks {
  const { draft, laterDraft, isLater, sender, name } = context;
  const { at, day, ...work } = (isLater && laterDraft) || draft;
  const code = sender.codeOf(claimsStars(context));
  return linksTo({
    name: tidyName(name),
    at,
    day,
    code,
    ...work,
    by: sender.by,
  });
}

/** Puts a name to finished work, and makes its link, its file and the teacher's filled-in form. */
export const handInMachine = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as HandInEvent,
  },
  actors: { todayNews },
  delays: { doubleClick: DOUBLE_CLICK },
  guards: { isNamed: ({ context }) => tidyName(context.name) !== "" },
  actions: {
    noteAnswers: assign((_, answers: Partial<Answers>) => answers),
    noteNetwork: assign({ isOnline: ({ event }) => event.type === "online" }),
    makeLinks: assign({ links: ({ context }) => linksOf(context) }),
    dropLinks: assign({ links: undefined }),
    signWork: ({ context }) =>
      context.sender.signAs(tidyName(context.name), claimsStars(context)),
    // An action, since a browser opens a tab only in the click itself.
    openForm({ context: { form, links, isOnline } }) {
      if (form && links && isOnline && hostOf(form))
        open(addressIn(form, links), "_blank", "noopener,noreferrer");
    },
    download({ context: { links, draft } }, howToOpen: string) {
      if (links)
        downloadLink(
          `${links.name} - ${shownTitle(draft.brief.title)}`,
          howToOpen,
          links.full,
        );
    },
  },
}).createMachine({
  id: "handIn",
  context: ({ input }) => ({
    ...input,
    name: input.sender.name,
    isLater: false,
  }),
  invoke: { id: "today", src: "todayNews" },
  on: {
    online: { actions: "noteNetwork" },
    offline: { actions: "noteNetwork" },
    answer: {
      target: ".answering",
      actions: { type: "noteAnswers", params: ({ event }) => event.answers },
    },
  },
  initial: "answering",
  states: {
    answering: {
      on: {
        handIn: [
          { guard: "isNamed", target: "handedIn" },
          { target: "nameless" },
        ],
      },
    },
    nameless: {},
    handedIn: {
      entry: ["makeLinks", "signWork"],
      exit: "dropLinks",
      type: "parallel",
      states: {
        form: {
          initial: "opening",
          states: {
            opening: { entry: "openForm", after: { doubleClick: "idle" } },
            idle: { on: { handIn: "opening" } },
          },
        },
        file: {
          initial: "idle",
          states: {
            idle: {
              on: {
                download: {
                  target: "saving",
                  actions: {
                    type: "download",
                    params: ({ event }) => event.howToOpen,
                  },
                },
              },
            },
            saving: { after: { doubleClick: "idle" } },
          },
        },
      },
    },
  },
});

export type HandInActor = ActorRefFrom<typeof handInMachine>;
