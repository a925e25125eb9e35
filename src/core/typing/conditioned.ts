import type { Activity, Input } from "../round/activity";
import { CLOCK_RULES } from "../round/clock";
import {
  failureAtEnd,
  failureAtKey,
  tooSlowAt,
  type Conditions,
} from "../tests/conditions";
import { ms, type Ms } from "../time";
import { tallyOf } from "./figures";
import { moveFreely } from "./place";
import {
  BACKSPACE,
  DELETE_WORD,
  typing,
  type TypingSetup,
  type TypingState,
} from "./typing";

/*
 * Typing under a test's conditions. They only keep keys out of the journal, end the round and hide
 * things, so `typing` scores the journal alike without knowing of them.
 */

/** The round as its views may see it. */
interface ShownState extends TypingState {
  /** Set while something is hidden: the state as it is scored. */
  readonly scored?: TypingState;
  readonly isLost?: boolean;
}

/** The wrong key that is scored for a Space or an Enter that may not leave its word. */
const HELD_SEPARATOR: Input = "␣";

/** Whether it is the typing activity on its own clock, under conditions or not. */
export function isSoloTyping({ name, clock }: Activity): boolean {
  return name === typing.name && clock === typing.clock;
}

export function asScored(state: ShownState): TypingState {
  return state.scored ?? state;
}

/** Whether a key would leave a word that is not right, and if so whether it is the key that was wanted. */
function leaving(
  { passage, place, rule }: TypingState,
  key: Input,
): "rightly" | "wrongly" | undefined {
  if (rule !== "free" || (key !== " " && key !== "\n")) return undefined;
  const move = moveFreely(passage.text, place, key);
  if (move.isRight) return place.cleanRun === null ? "rightly" : undefined;
  return move.place.wordStart === place.wordStart ? undefined : "wrongly";
}

/** What is sent for a key in a test that stops on a word. */
export function keptInWord(state: TypingState, key: Input): Input {
  return leaving(asScored(state), key) === "wrongly" ? HELD_SEPARATOR : key;
}

function shown(conditions: Conditions, scored: TypingState): ShownState {
  const { place, attempt } = scored;
  if (conditions.isBlind)
    return {
      ...scored,
      scored,
      errors: 0,
      missesInARow: 0,
      attempt: attempt && { ...attempt, isRight: true },
      place: { ...place, cleanRun: 0, uncorrected: 0, slips: null },
    };
  // A word with a slip would have the keyboard and the voice ask for Backspace.
  return conditions.hasNoWayBack
    ? { ...scored, scored, place: { ...place, cleanRun: 0 } }
    : scored;
}

/** Going idle would stop the clock, and so save whoever has stopped from the floor. */
function failsAt({ leastWpm }: Conditions, state: TypingState): number {
  if (leastWpm === undefined) return Infinity;
  const idleAt = state.pace.active + CLOCK_RULES.typing.longestSilence;
  return Math.min(tooSlowAt(state.place.correct, leastWpm), idleAt);
}

export function conditioned(
  conditions: Conditions,
): Activity<TypingSetup, ShownState> {
  const { stopsOnWord, hasNoWayBack, isBlind } = conditions;

  function ended(state: TypingState, active: Ms): ShownState {
    const failure = failureAtEnd(conditions, tallyOf(state, active));
    return { ...state, isLost: failure !== undefined };
  }

  return {
    ...typing,
    start: (setup) => shown(conditions, typing.start(setup)),

    weigh(state, input) {
      const isBarred =
        (hasNoWayBack && (input === BACKSPACE || input === DELETE_WORD)) ||
        (stopsOnWord && leaving(asScored(state), input) !== undefined);
      return isBarred ? "ignored" : typing.weigh(state, input);
    },

    judge(state, input, moment) {
      const next = typing.judge(asScored(state), input, moment);
      const { place, passage } = next;
      // Waiting for a last word to be mended would betray its slip, or wait in vain.
      const cannotMend =
        (isBlind || hasNoWayBack) && place.cursor === passage.text.length;
      if (place.isAtEnd || cannotMend) {
        const atEnd = { ...next, place: { ...place, isAtEnd: true } };
        return ended(atEnd, moment.active);
      }
      return failureAtKey(conditions, tallyOf(next, moment.active))
        ? { ...next, isLost: true }
        : shown(conditions, next);
    },

    status: (state) => (state.isLost ? "lost" : typing.status(state)),

    deadline(state) {
      const timeUp = typing.deadline?.(state) ?? Infinity;
      const soonest = Math.min(timeUp, failsAt(conditions, state));
      return soonest === Infinity ? undefined : ms(soonest);
    },

    expire(state, active) {
      const scored = asScored(state);
      return active >= (typing.deadline?.(scored) ?? Infinity)
        ? ended({ ...scored, isTimeUp: true }, active)
        : { ...scored, isLost: true };
    },
  };
}
