import { createAtom, type Atom } from "@xstate/store";
import { fromPromise, setup, type ErrorActorEvent } from "xstate";
import { firstScript } from "./release";

/** A page that is not secure, and some private windows, can keep no copy. */
export type OfflineCopy = "unavailable" | "filling" | "ready";

function copyAtStart(): OfflineCopy {
  if (!("serviceWorker" in navigator)) return "unavailable";
  return navigator.serviceWorker.controller ? "ready" : "filling";
}

export const offlineCopy: Atom<OfflineCopy> = createAtom(copyAtStart());

const OPTIONAL = /\/layouts\/[^/]+\.json$|\.(css|woff2)$/;
const IN_A_LANGUAGE = /\/assets\/in\.[^/]+$/;

/** What the page fetched before the worker stood in its way is asked for again, from the browser's cache. */
function keepWhatWasUsed(): Promise<unknown> {
  const used = performance
    .getEntriesByType("resource")
    .flatMap(({ name }) =>
      IN_A_LANGUAGE.test(name)
        ? `${name}?whole`
        : OPTIONAL.test(name)
          ? name
          : [],
    );
  return Promise.allSettled(
    used.map(async (address) => (await fetch(address)).blob()),
  );
}

function controlChanges(): Promise<unknown> {
  return new Promise((resolve) =>
    navigator.serviceWorker.addEventListener("controllerchange", resolve, {
      once: true,
    }),
  );
}

async function controlIsTaken(): Promise<unknown> {
  return navigator.serviceWorker.controller ?? controlChanges();
}

async function lookForRelease(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  // Chromium puts its own look for a new worker off until the old one is idle.
  await registration.update().catch(() => undefined);
  registration.active?.postMessage(new URL(firstScript(), location.href).href);
}

/** Undefined until there is a screen, since the copy must not share the line with it. */
function copyOnceDrawn(): OfflineCopy | undefined {
  return document.querySelector("main h1") ? offlineCopy.get() : undefined;
}

/** Keeps a copy of the app. */
export const offlineMachine = setup({
  actors: {
    look: fromPromise(() => Promise.resolve(copyOnceDrawn())),
    register: fromPromise(() => navigator.serviceWorker.register("sw.js")),
    copyIsWhole: fromPromise(() => navigator.serviceWorker.ready),
    controlIsTaken: fromPromise(controlIsTaken),
    controlChanges: fromPromise(controlChanges),
    keepWhatWasUsed: fromPromise(keepWhatWasUsed),
    lookForRelease: fromPromise(lookForRelease),
  },
  actions: {
    showReady: () => offlineCopy.set("ready"),
    // A failed fetch is a TypeError, and may pass.
    noteRefusal: (_, error: unknown) => {
      if (error instanceof DOMException) offlineCopy.set("unavailable");
    },
  },
  guards: {
    hasNone: (_, copy?: OfflineCopy) => copy === "filling",
    hasOne: (_, copy?: OfflineCopy) => copy === "ready",
    canHaveNone: (_, copy?: OfflineCopy) => copy === "unavailable",
  },
  delays: { nextLook: 1000, retry: 10_000 },
}).createMachine({
  id: "offline",
  initial: "looking",
  states: {
    looking: {
      invoke: {
        src: "look",
        onDone: [
          {
            guard: { type: "hasNone", params: ({ event }) => event.output },
            target: "filling",
          },
          {
            guard: { type: "hasOne", params: ({ event }) => event.output },
            target: "renewing",
          },
          {
            guard: { type: "canHaveNone", params: ({ event }) => event.output },
            target: "unavailable",
          },
          { target: "undrawn" },
        ],
      },
    },
    undrawn: { after: { nextLook: "looking" } },
    filling: {
      invoke: { src: "copyIsWhole", onDone: "awaitingControl" },
      initial: "registering",
      states: {
        // One lost file fails the whole copy. Asking again carries on from there, and does nothing while it is filling.
        registering: {
          invoke: {
            src: "register",
            onError: {
              actions: {
                type: "noteRefusal",
                params: ({ event }: { event: ErrorActorEvent }) => event.error,
              },
            },
          },
          after: { retry: { target: "registering", reenter: true } },
        },
      },
    },
    awaitingControl: {
      invoke: { src: "controlIsTaken", onDone: "gathering" },
      // After a forced reload the copy is whole, but this page is never given to the worker.
      after: { retry: "gathering" },
    },
    gathering: { invoke: { src: "keepWhatWasUsed", onDone: "ready" } },
    renewing: {
      invoke: { src: "lookForRelease", onDone: "ready", onError: "ready" },
    },
    // A new worker may keep what the one before it did not.
    ready: {
      entry: "showReady",
      invoke: { src: "controlChanges", onDone: "gathering" },
    },
    unavailable: {},
  },
});
