import { assign, fromPromise, setup, type ActorRefFrom } from "xstate";
import { personOf } from "../../../core/history/schoolProfile";
import { setUnlocked } from "../../../platform/storage/lock";
import { unwrittenOf } from "../../../platform/storage/outbox";
import { lastProfile, profileId } from "../../../platform/storage/profiles";
import { nothingUnderway } from "../../../platform/storage/underway";
import {
  arrival,
  handOver,
  leaveIfPersonal,
  leavePersonalAddress,
  presenceNews,
  type PresenceNews,
} from "../storage/presence";
import { keyboardMachine } from "./keyboard";

/** Why the open profile is being left. */
type Departure =
  | { readonly type: "switch"; readonly to: string }
  | { readonly type: "delete" }
  | { readonly type: "displaced" };

type PersonEvent =
  | Departure
  | PresenceNews
  | { readonly type: "arrived" | "pinGiven" | "screenClosed" };

/**
 * Who is here. One person leaves before the next arrives: their screen closes, which saves its round,
 * and all that was begun for them ends. Only then does `profileId()` change.
 */
export const personMachine = setup({
  types: {
    context: {} as { readonly departure: Departure | undefined },
    events: {} as PersonEvent,
  },
  actors: {
    arrival,
    presenceNews,
    keyboard: keyboardMachine,
    checkWhoIsHere: fromPromise(async () =>
      (await import("../../../platform/storage/checkNotes")).checkWhoIsHere(),
    ),
    finishWork: fromPromise(() => unwrittenOf().then(nothingUnderway)),
    deleteProfile: fromPromise(async () =>
      (await import("../../../platform/storage/changeProfiles")).deleteProfile(
        profileId(),
      ),
    ),
  },
  actions: {
    noteDeparture: assign({ departure: ({ event }) => event as Departure }),
    unlock: () => setUnlocked(true),
    handOver: (_, to: string) => handOver(to),
    leavePersonalAddress: ({ context }) => {
      if (context.departure?.type === "switch") leavePersonalAddress();
      else if (personOf(profileId()) ?? personOf(lastProfile()))
        leaveIfPersonal();
    },
    reload: () => location.reload(),
  },
  guards: {
    isToBeDeleted: ({ context }) => context.departure?.type === "delete",
  },
  delays: {
    // The database's code must not hold up a first key. That key, or any other screen, asks sooner.
    firstKey: 2000,
    patience: 10_000,
  },
}).createMachine({
  id: "person",
  context: { departure: undefined },
  type: "parallel",
  states: {
    profile: {
      initial: "arriving",
      states: {
        arriving: {
          invoke: {
            src: "arrival",
            input: ({ context: { departure } }) =>
              departure?.type === "switch"
                ? departure.to
                : // Someone whom the browser would not delete is still here.
                  departure?.type === "delete"
                  ? profileId()
                  : undefined,
          },
          on: { arrived: "here" },
        },
        here: {
          invoke: [
            { src: "presenceNews" },
            { id: "keyboard", src: "keyboard" },
          ],
          on: {
            switch: {
              target: "closingScreen",
              actions: [
                "noteDeparture",
                { type: "handOver", params: ({ event }) => event.to },
              ],
            },
            displaced: { target: "closingScreen", actions: "noteDeparture" },
          },
          initial: "locked",
          states: {
            locked: {
              on: { pinGiven: { actions: "unlock" }, unlocked: "open" },
            },
            open: {
              on: {
                locked: "locked",
                delete: { target: "#closingScreen", actions: "noteDeparture" },
              },
            },
          },
        },
        closingScreen: {
          id: "closingScreen",
          on: {
            screenClosed: {
              target: "finishing",
              actions: "leavePersonalAddress",
            },
          },
        },
        finishing: {
          invoke: {
            src: "finishWork",
            onDone: [
              { guard: "isToBeDeleted", target: "deleting" },
              { target: "arriving" },
            ],
          },
          // Nothing else ends work that hangs, and the outbox is rescued as the page closes.
          after: { patience: { actions: "reload" } },
        },
        deleting: {
          invoke: {
            src: "deleteProfile",
            onDone: [
              // The next person would get the same id, and with it whatever this page still holds.
              { guard: ({ event }) => event.output, actions: "reload" },
              { target: "arriving" },
            ],
            onError: "arriving",
          },
        },
      },
    },
    notes: {
      initial: "unchecked",
      states: {
        unchecked: { after: { firstKey: "checking" } },
        checking: {
          invoke: {
            src: "checkWhoIsHere",
            onDone: "checked",
            onError: "checked",
          },
        },
        checked: {},
      },
    },
  },
});

export type PersonActor = ActorRefFrom<typeof personMachine>;
