import { SCHEME_TAGS } from "../schemes/tags";
import { layoutNames } from "../content/layouts/layoutNames";
import { PUBLISHED } from "../content/layouts/published";
import { us } from "../content/layouts/us";
import type { PastRound } from "../history/past";
import type { RoundLabel } from "../history/save";
import { homeLanguageOf } from "../layouts/language";
import { readOwnId } from "../layouts/ownId";

export const SCHEME_LANGUAGES: ReadonlyMap<string, string> = new Map(
  Object.entries(SCHEME_TAGS).map(([name, tag]) => [
    name,
    tag.replace(/-.*/, ""),
  ]),
);

function homeOf(layout: string): string | undefined {
  if (layout in PUBLISHED) return "en";
  const own = readOwnId(layout)?.language;
  if (own) return own === "xx" ? undefined : own;
  return homeLanguageOf({ ...us, name: layoutNames[layout] ?? "" });
}

function languageOfTest(href: string): string | undefined {
  if (/[?&](code=|material=none)/.test(href)) return undefined;
  return /[?&]language=(\w+)/.exec(href)?.[1] ?? "en";
}

/**
 * A round names its language only where that is not plain, and the oldest never do. Their tests, levels
 * and English course were English on any layout, and their other courses and the coach were in the layout's.
 * Nobody said what language an own text was in, and the welcome is in the interface's.
 */
export function languageOfRound(round: PastRound): string | undefined {
  if (round.activity !== "typing") return undefined;
  const { scheme } = round.rules;
  return scheme
    ? SCHEME_LANGUAGES.get(/[a-z]*/.exec(scheme)?.[0] ?? "")
    : languageOfLabel(round);
}

/** The same, for a round that is in no scheme. */
export function languageOfLabel({
  source,
  layout,
  language,
}: Pick<RoundLabel, "source" | "layout" | "language">): string | undefined {
  switch (source.kind) {
    case "test":
      return source.href.startsWith("#/coach")
        ? (language ?? homeOf(layout))
        : languageOfTest(source.href);
    case "level":
      return source.language ?? "en";
    case "dictation":
      return "en";
    case "lesson":
      if (source.course === "en") return "en";
      return (
        /^journey\.(\w+)\./.exec(source.course)?.[1] ??
        language ??
        homeOf(layout)
      );
    case "coach":
    case "daily":
      return language ?? homeOf(layout);
    case "welcome":
      return undefined;
    default:
      return language;
  }
}
