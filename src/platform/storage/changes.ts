import type { ShelfName } from "../../core/records/shelfNames";

/* Tells this page and every other tab which shelves have been written to. */

/** The first part of each written record's key. A shelf that is left out may have changed anywhere. */
export type WrittenIds = Readonly<
  Partial<Record<ShelfName, readonly string[]>>
>;

/** It is a list, since a tab of an earlier release may be listening. */
type News = readonly ShelfName[] & { readonly ids?: WrittenIds };
type Where = "here" | "elsewhere";
type Listener = (shelves: News, where: Where) => void;

const listeners = new Set<Listener>();
let channel: BroadcastChannel | undefined;

function tell(shelves: News, where: Where): void {
  for (const listener of listeners) listener(shelves, where);
}

function otherTabs(): BroadcastChannel {
  channel ??= Object.assign(new BroadcastChannel("keystride"), {
    onmessage: ({ data }: MessageEvent<News>): void => tell(data, "elsewhere"),
  });
  return channel;
}

export function announceChange(
  shelves: readonly ShelfName[],
  ids?: WrittenIds,
): void {
  const news = Object.assign([...shelves], { ids });
  tell(news, "here");
  otherTabs().postMessage(news);
}

export function onChange(
  watched: readonly ShelfName[],
  listen: (ids?: WrittenIds) => void,
  only?: Where,
): () => void {
  const listener: Listener = (shelves, where) => {
    if (
      where === (only ?? where) &&
      shelves.some((name) => watched.includes(name))
    )
      listen(shelves.ids);
  };
  otherTabs();
  listeners.add(listener);
  return () => listeners.delete(listener);
}
