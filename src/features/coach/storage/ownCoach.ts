import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { updateCoach } from "./coach";
import { languageOf, type Language } from "../content/language";
import { us } from "../../../core/content/layouts/us";
import { adapted } from "../model/adapt";
import type { Coach } from "../model/coach";
import { withBareLetters } from "../../../core/layouts/inLanguage";
import { idInLanguage, type Layout } from "../../../core/layouts/layout";

export function ownLanguage(): Language & { readonly layout: Layout } {
  const { layout = us, course, common } = ownKeyboard.get() ?? {};
  const language = languageOf(course, common);
  const lacksLetters = !layout.bare && language.words.bare?.size;
  return {
    ...language,
    layout: lacksLetters ? withBareLetters(layout) : layout,
  };
}

/** The coach of the learner's layout and language, on that layout's letters, and with a change made. */
export async function ownCoach(
  change?: (coach: Coach) => Coach,
): Promise<Coach> {
  const { layout, syllabus } = ownLanguage();
  const id = idInLanguage(layout.id, layout.language);
  const { lacksWords } = ownKeyboard.get() ?? {};
  // With no words the letters come in another order, and moving to it would give some away.
  const adapt = (coach: Coach): Coach =>
    lacksWords && coach.alphabet.syllabus
      ? coach
      : adapted(coach, syllabus, Date.now());
  if (change) return updateCoach(id, (coach) => change(adapt(coach)));
  const coach = await updateCoach(id);
  return adapt(coach) === coach ? coach : updateCoach(id, adapt);
}
