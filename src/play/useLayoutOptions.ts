import { layoutNames } from "../core/content/layouts/layoutNames";
import { nicknameOf, readOwnId } from "../core/layouts/ownId";
import { loadKeptLayouts } from "../platform/storage/layouts";
import { useStored } from "../platform/storage/useStored";

const WATCHED = ["layouts"] as const;
const BUILT_IN = Object.entries(layoutNames).sort(([, a], [, b]) =>
  a.localeCompare(b),
);

/** What a teacher can set, their own layouts first. The chosen one is there even if someone else made it. */
export function useLayoutOptions(chosen: string): [id: string, name: string][] {
  const [kept = []] = useStored(loadKeptLayouts, WATCHED);
  const made = new Map(kept.map(({ id, name }) => [id, name]));
  const unkept = made.has(chosen) ? undefined : readOwnId(chosen);
  if (unkept) made.set(chosen, nicknameOf(unkept));
  return [...made, ...BUILT_IN];
}
