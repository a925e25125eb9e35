import { t } from "@lingui/core/macro";
import { englishCourse } from "../../core/content/english/course";
import { LADDER } from "../../core/content/english/levels";
import type { PastRound } from "../../core/history/past";
import { readTestLink } from "../../core/links/testLink";
import { allGames } from "../../core/catalog";
import { Refusal } from "../../core/refusal";
import { gameTitle } from "../../i18n/games";
import { lessonTitle } from "../../i18n/lessons";
import { teaching } from "../../i18n/teaching";
import { queryOf } from "../../platform/address";
import { testTitle } from "../typing/plans/testInWords";

/** Any other test has its material's title. */
export function titleOfTest(href: string): string | undefined {
  if (!href.startsWith("#/test?")) return undefined;
  const query = [...queryOf(href)];
  if (query.some(([name]) => /^material$/i.test(name))) return undefined;
  const test = readTestLink(query);
  if (test instanceof Refusal) return undefined;
  return test.mode === "seconds" || test.mode === "words"
    ? testTitle(test)
    : undefined;
}

/** A title is stored in the language of its day. Where the round says what it was, it is worded afresh. */
export function roundTitle({
  source,
  title,
}: Pick<PastRound, "source" | "title">): string {
  switch (source.kind) {
    case "test":
      return titleOfTest(source.href) ?? title;
    case "dictation":
      return t`Dictation`;
    case "level":
      return teaching(LADDER[source.level - 1]?.name ?? title);
    case "coach":
      return t`Your weak keys`;
    case "welcome":
      return t`Welcome`;
    case "grammar":
      return teaching(title);
    case "lesson": {
      const lesson =
        source.course === englishCourse.id &&
        englishCourse.lessons.find(({ id }) => id === source.lesson);
      return lesson ? lessonTitle(lesson) : teaching(title);
    }
    default: {
      const game = allGames().find(({ name }) => name === source.kind);
      return game?.title === title ? gameTitle(game) : title;
    }
  }
}
