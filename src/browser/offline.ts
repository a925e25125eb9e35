import { firstScript } from "./release";
import { createStore, type Store } from "./store";

/** A page that is not secure, and some private windows, can keep no copy. */
export type OfflineCopy = "unavailable" | "filling" | "ready";

export const offlineCopy: Store<OfflineCopy> = createStore<OfflineCopy>(
  "serviceWorker" in navigator ? "filling" : "unavailable",
);

const OPTIONAL = /\/layouts\/[^/]+\.json$|\.(css|woff2)$/;

/** What the page fetched before the worker stood in its way is asked for again, from the browser's cache. */
function keepWhatWasUsed(): Promise<unknown> {
  const used = performance
    .getEntriesByType("resource")
    .filter(({ name }) => OPTIONAL.test(name));
  return Promise.allSettled(
    used.map(async ({ name }) => (await fetch(name)).blob()),
  );
}

function screenIsDrawn(): Promise<void> {
  return new Promise((resolve) => {
    function look(): void {
      if (document.querySelector("main h1")) resolve();
      else setTimeout(look, 1000);
    }
    look();
  });
}

/** Keeps a copy of the app. It waits for the screen, so as not to share the line with it. */
export async function keepOfflineCopy(): Promise<void> {
  if (offlineCopy.get() === "unavailable") return;
  const { serviceWorker } = navigator;
  const isFirstVisit = serviceWorker.controller === null;
  await screenIsDrawn();
  try {
    const registration = await serviceWorker.register("sw.js");
    // Chromium puts its own look for a new worker off until the old one is idle.
    if (!isFirstVisit) await registration.update();
  } catch {
    if (isFirstVisit) return offlineCopy.set("unavailable");
  }
  const { active } = await serviceWorker.ready;
  if (isFirstVisit) {
    serviceWorker.addEventListener(
      "controllerchange",
      () => void keepWhatWasUsed(),
      { once: true },
    );
    await keepWhatWasUsed();
  }
  active?.postMessage(new URL(firstScript(), location.href).href);
  offlineCopy.set("ready");
}
