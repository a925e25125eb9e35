import { idInLanguage } from "../../../core/layouts/layout";
import { loadKeysMet } from "../../../play/journey/ownJourney";
import { layoutForEnglish } from "../../../play/typing/ownKeyboard";
import { loadOwnStars, ownCourse } from "../../../play/typing/plans/ownCourse";
import { updateCoach } from "../../coach/storage/coach";
import { JOURNEY } from "../content/words";
import type { GardenProgress } from "../model/formats";
import type { Pool } from "../model/journey";

/** Those of the lessons passed, and those that the coach has seen earned. */
export async function loadLearnedLetters(): Promise<string> {
  const { id: layout, language } = layoutForEnglish();
  const coachIds = new Set([layout, idInLanguage(layout, language)]);
  const [stars, met, coaches] = await Promise.all([
    loadOwnStars(),
    loadKeysMet(),
    Promise.all(Array.from(coachIds, (id) => updateCoach(id))),
  ]);
  const taught = ownCourse()
    .lessons.filter(({ id }) => stars.has(id))
    .flatMap((lesson) => [...lesson.taught]);
  // The coach starts with a few letters that nobody has earned.
  const earned = coaches.flatMap(({ alphabet }) =>
    alphabet.earned === alphabet.newest ? [] : Array.from(alphabet.earned),
  );
  return [...new Set([...taught, ...met, ...earned])]
    .filter((key) => /^[a-z]$/.test(key))
    .sort()
    .join("");
}

export function poolOf(letters: string): Pool {
  return (level) =>
    Array.from(JOURNEY[level]?.[0] ?? "?").every((letter) =>
      letters.includes(letter),
    );
}

export async function loadPool({
  keepsToLearned,
}: GardenProgress): Promise<Pool> {
  return keepsToLearned
    ? poolOf(await loadLearnedLetters())
    : (): boolean => true;
}
