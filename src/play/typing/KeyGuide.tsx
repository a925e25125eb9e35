import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import { useRoundReading } from "../round/useRoundReading";
import { isHesitating, type Familiarity } from "../../core/typing/familiarity";
import { keyToPress, type TypingState } from "../../core/typing/typing";
import { Keyboard } from "../keyboard/Keyboard";
import { freshMiss } from "./attempts";
import { fingered, ownKeyboard } from "./ownKeyboard";
import type { TypingActor } from "./plan";

interface KeyGuideProps {
  readonly actor: TypingActor;
  /** Left out, the keyboard never fades. */
  readonly familiarity: Familiarity | undefined;
}

const STRETCH = 20;
const FAINTEST = 0.25;

function inSteps(share: number): number {
  return Math.round(share * 10) / 10;
}

/** It follows the stretch of text ahead, not the one key, so that it does not flicker. */
function presenceFor(
  { passage, place }: TypingState,
  familiarity: Familiarity,
): number {
  const from = place.cursor - (place.cursor % STRETCH);
  const ahead = Array.from(passage.text.slice(from, from + 2 * STRETCH));
  const known = ahead.reduce(
    (sum, character) => sum + familiarity.of(character),
    0,
  );
  return Math.max(FAINTEST, inSteps(1 - known / Math.max(ahead.length, 1)));
}

/** The keyboard during play. It fades as keys are learned, and returns when the learner is stuck. */
export function KeyGuide({ actor, familiarity }: KeyGuideProps): ReactElement {
  const round = useRoundReading(actor, (whole) => whole);
  const isStuck = useRoundReading(actor, ({ clock }, at) =>
    isHesitating(clock, at),
  );
  // The palette can change the board in the middle of a round.
  useAtom(ownKeyboard);
  const { state, plan } = round;
  const miss = freshMiss(round);
  const next = keyToPress(state);
  const fades =
    familiarity !== undefined && !isStuck && state.missesInARow === 0;

  return (
    <Keyboard
      layout={fingered(plan.layout)}
      next={plan.layout.bare?.get(next ?? "") ?? next}
      wrong={miss && { input: miss.typed, count: state.errors }}
      cue={fades ? inSteps(1 - familiarity.of(next ?? "")) : 1}
      presence={fades ? presenceFor(state, familiarity) : 1}
    />
  );
}
