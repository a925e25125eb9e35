import { useSyncExternalStore } from "react";

/** The event that tells of a new address before any screen is drawn for it. A link to the same address sends it too. */
export const MOVING = "popstate";

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useHash(): string {
  return useSyncExternalStore(subscribe, () => location.hash);
}

/** Links are typed by hand, so letter case and a last slash do not matter. */
export function pathOf(hash: string): string {
  return `/${/^#?\/?([^?]*?)\/?(?:\?|$)/.exec(hash)?.[1] ?? ""}`.toLowerCase();
}

/** The query travels inside the hash, so the app's host never sees it. */
export function queryOf(hash: string): URLSearchParams {
  const start = hash.indexOf("?");
  return new URLSearchParams(start < 0 ? "" : hash.slice(start));
}

export function goTo(href: string): void {
  location.assign(href);
}

/** wouter’s location hook. Its own for the hash would put the query before the `#`, where the host sees it. */
export function usePath(): [path: string, go: (to: string) => void] {
  return [pathOf(useHash()), (to): void => goTo(`#${to}`)];
}

/** Where this copy of the app is, for a link to it. */
export function appAddress(): string {
  return location.href.replace(/[?#].*/s, "");
}
