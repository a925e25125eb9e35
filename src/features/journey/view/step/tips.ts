import { t } from "@lingui/core/macro";
import { isLetter } from "../../../../core/courses/corpus";
import { ITINERARY } from "../../../../core/journey/itinerary";
import type { Journey, Step } from "../../../../core/journey/journey";
import { BACKSPACE } from "../../../../core/typing/typing";
import { strokeFor, type Layout } from "../../../../core/layouts/layout";

function onMeeting({ index, land, teaches }: Step, layout: Layout): string {
  const [key = ""] = teaches;
  const strokes = teaches.map((one) => strokeFor(layout, one));
  if (index === 0)
    return t`Feel for the two keys with a small bump. Rest your pointing fingers there, and your thumbs on Space.`;
  if (key === "\n")
    return t`Enter starts a new line. Stretch your right little finger to it, and come home.`;
  if (key === BACKSPACE)
    return t`From here on a wrong key stays on the page. Make a slip on purpose, and mend it with Backspace.`;
  if (land === "meadow")
    return t`Every finger has a home. Tap lightly, and leave the others resting.`;
  if (key !== key.toLowerCase())
    return t`Hold Shift with the little finger of your other hand.`;
  if (/\d/.test(key))
    return t`This is the longest reach. Keep one finger at home, to find your way back.`;
  if (isLetter(key) && strokes.some((stroke) => stroke?.first ?? stroke?.altGr))
    return t`An accent key shows nothing until you press its letter. AltGr works like Shift.`;
  return isLetter(key) && !strokes.some((stroke) => stroke?.shift)
    ? t`Reach with one finger, tap, and bring it straight home.`
    : t`If the Shift key lights up too, hold it with your other hand.`;
}

function onManner({ land }: Step): string | undefined {
  switch (ITINERARY[land].manner) {
    case "paced":
      return t`Tap like a drum: every key takes the same time. Stay with the moving bar.`;
    case "corrected":
      return t`A wrong key stays until you mend it with Backspace.`;
    case "copied":
      return t`Read a few words from the page, and then type them.`;
    case "unaided":
      return t`Your fingers know the way. If they get lost, feel for the bumps.`;
    case undefined:
      return undefined;
  }
}

/** One line of advice, shown until the first key. */
export function tipFor(step: Step, { layout, syllabus }: Journey): string {
  if (step.kind === "meet") return onMeeting(step, layout);
  const tips: Partial<Record<Step["kind"], string>> = {
    drill: t`Everything comes twice. Try the second one without looking down.`,
    words: t`Say each letter in your head as you tap it.`,
    phrases: t`One tap of Space between words, with either thumb.`,
    sentences:
      syllabus.forms?.["?"] === "w k"
        ? t`One space comes after each mark. In French, one also comes before ? ! : and ;`
        : t`One space comes after each mark, and none before it.`,
    facts: t`Every one of these is true.`,
    riddles: t`Can you guess each answer before you get to it?`,
    jokes: t`Laughing is allowed. Looking at your hands is not.`,
    story: t`Type to find out what happens next.`,
    review: t`You have met these keys before. Do your fingers remember?`,
    check: t`Show what you can do. Right matters more than fast.`,
  };
  return onManner(step) ?? tips[step.kind] ?? "";
}
