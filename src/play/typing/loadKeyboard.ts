import { byPlace } from "../../platform/keys/byPlace";
import { loadCommonWords } from "../../core/content/languages/commonWords";
import { courseFor } from "../../core/content/languages/course";
import { lacksWords } from "../../core/content/languages/lacksWords";
import { oneHandCourse } from "../../core/content/languages/oneHandCourse";
import { loadLayout } from "../../platform/loadLayout";
import { us } from "../../core/content/layouts/us";
import type { Settings } from "../../core/history/settings";
import { drawingFor } from "../../core/boards/onBoard";
import { inLanguage } from "../../core/layouts/inLanguage";
import { languageOn } from "../../core/layouts/language";
import { idInLanguage, type Layout } from "../../core/layouts/layout";
import {
  hasScriptOf,
  typedLanguageOf,
} from "../../core/layouts/typedLanguages";
import { Refusal } from "../../core/refusal";
import type { OwnKeyboard } from "./ownKeyboard";
import { watchFirstLetter } from "./watchFirstLetter";
import { proseLanguageOf } from "../../core/tests/prose";
import type { Test } from "../../core/tests/test";
import { languageName } from "../../i18n/typedLanguages";

export type KeyboardChoice = Pick<
  Settings,
  "layout" | "language" | "keys" | "hands" | "board" | "fingers"
>;

function comesIn(language: string, href: string): boolean {
  return href.includes("material=prose")
    ? proseLanguageOf(language) !== undefined
    : /\?(seconds|words)=/.test(href) && !href.includes("material=");
}

/** Without them, as offline before they were ever fetched, the tests and levels are English. */
async function wordsOn(
  layout: Layout,
): Promise<Pick<OwnKeyboard, "common" | "ownTest">> {
  const language = typedLanguageOf(languageOn(layout) ?? "") ?? "en";
  // A layout may be named for a language whose letters it lacks.
  if (language === "en" || !hasScriptOf(layout, language)) return {};
  const common = await loadCommonWords(language).catch(() => undefined);
  return {
    common,
    ownTest:
      common &&
      ((href = "#/test?seconds=30"): string =>
        comesIn(language, href) && !href.includes("language=")
          ? `${href}&language=${language}`
          : href),
  };
}

function namingEnglish(caption: string, test?: Test): string {
  return test?.typedIn !== undefined || test?.mode === "code"
    ? caption
    : `${caption} · ${languageName("en")}`;
}

export async function loadKeyboard(
  choice: KeyboardChoice,
): Promise<OwnKeyboard | Refusal> {
  const { keys, hands } = choice;
  const chosen = await loadLayout(choice.layout);
  if (chosen instanceof Refusal) return chosen;
  const layout = await loadLayout(
    idInLanguage(chosen.id, typedLanguageOf(choice.language)),
  );
  if (layout instanceof Refusal) return layout;
  const forEnglish = hasScriptOf(chosen, "en") ? chosen : us;
  if (forEnglish !== chosen) watchFirstLetter(chosen.id, byPlace(us));
  const [course, words] = await Promise.all([
    layout === us ? undefined : courseFor(layout),
    wordsOn(layout),
  ]);
  return {
    layout,
    course,
    ...words,
    lacksWords: lacksWords(course),
    asEnglish: languageOn(layout) === "en" ? undefined : namingEnglish,
    // Where a layout has no words of its own, its English rounds are all that its coach can learn from.
    english: languageOn(layout) ? inLanguage(forEnglish, "en") : forEnglish,
    emulate:
      keys === "place" || layout.id !== chosen.id ? byPlace(us) : undefined,
    refinger: drawingFor(choice, hands),
    ...(hands !== "both" && {
      oneHandCourse: await oneHandCourse(layout, hands),
    }),
  };
}
