import { us } from "../../../core/content/layouts/us";
import { languageOn } from "../../../core/layouts/language";
import {
  hasScriptOf,
  USUAL_LAYOUTS,
} from "../../../core/layouts/typedLanguages";
import {
  isLanguageGuessed,
  isLayoutGuessed,
  keepGuess,
} from "../../../platform/storage/guessed";
import { loadStars } from "../../../platform/storage/history";
import { ownJourney } from "../../../play/journey/ownJourney";
import { awaitKeyboard } from "../../../play/typing/awaitKeyboard";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { loadOwnStars } from "../../../play/typing/plans/ownCourse";
import type { Assignment } from "../model/assignment";

async function hasBegunACourse(): Promise<boolean> {
  const journey = ownJourney();
  const stars = await Promise.all([
    loadOwnStars(),
    journey && loadStars(journey.id),
  ]);
  return stars.some((earned) => earned !== undefined && earned.size > 0);
}

/** Gives a newcomer the language that their teacher set the course in. The screen then opens afresh. */
export async function takeLanguageOf({ steps }: Assignment): Promise<void> {
  const [language] = steps.flatMap((step) =>
    step.kind === "course" ? (step.language ?? []) : [],
  );
  const keyboard = ownKeyboard.get();
  const layout = keyboard?.layout ?? us;
  if (language === undefined || language === languageOn(layout)) return;
  if ((await hasBegunACourse()) || keyboard !== ownKeyboard.get()) return;
  if (!isLanguageGuessed()) return;
  const needsLayout = !hasScriptOf(layout, language) && isLayoutGuessed();
  awaitKeyboard(() =>
    keepGuess({
      language,
      ...(needsLayout && { layout: USUAL_LAYOUTS[language] }),
    }),
  );
}
