import { useState } from "react";
import { layoutNames } from "../core/content/layouts/layoutNames";
import { nicknameOf, readOwnId } from "../core/layouts/ownId";
import { loadKeptLayouts } from "../platform/storage/layouts";
import { useStored } from "../platform/storage/useStored";
import { layoutName } from "../i18n/layoutName";
import { locale } from "../i18n/language";

const WATCHED = ["layouts"] as const;

/** By their names in the interface's language. */
export function builtInLayouts(): [id: string, name: string][] {
  const { compare } = new Intl.Collator(locale());
  return Object.entries(layoutNames)
    .map(([id, name]): [string, string] => [id, layoutName(name)])
    .sort(([, a], [, b]) => compare(a, b));
}

/** What a teacher can set, their own layouts first. The chosen one is there even if someone else made it. */
export function useLayoutOptions(chosen: string): [id: string, name: string][] {
  const [kept = []] = useStored(loadKeptLayouts, WATCHED);
  const [builtIn] = useState(builtInLayouts);
  const made = new Map(kept.map(({ id, name }) => [id, name]));
  const unkept = made.has(chosen) ? undefined : readOwnId(chosen);
  if (unkept) made.set(chosen, nicknameOf(unkept));
  return [...made, ...builtIn];
}
