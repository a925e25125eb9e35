import type { Round } from "../round/round";
import { tallyOf, type Tally } from "../typing/figures";
import { slicePassage, type Passage } from "../typing/passage";
import {
  RULES_VERSION,
  type TypingSetup,
  type TypingState,
} from "../typing/typing";
import {
  DEFAULT_PROFILE,
  FORMAT_VERSION,
  type Completion,
  type Save,
  type Source,
} from "./formats";

export type TypingRound = Round<TypingSetup, TypingState>;

/** What the screen knows about a round, and the round does not. */
export interface Billing {
  readonly source: Source;
  readonly title: string;
  readonly layout: string;
  /** The lesson that a finished round with this tally completes, if any. */
  readonly completes?: (
    tally: Tally,
  ) => Pick<Completion, "course" | "lesson" | "stars"> | undefined;
}

/** What the browser knows about it. */
export interface Stamp {
  readonly id: string;
  readonly revision: number;
  readonly startedAt: number;
  readonly day: string;
}

const KEPT_WHOLE = 500;
const LOOK_AHEAD = 40;

/** A little more than was typed, so that the journal of an unfinished text never scores as finished. */
function partReached({ passage, reached }: TypingState): Passage {
  const { text } = passage;
  const end = Math.max(KEPT_WHOLE, reached + LOOK_AHEAD);
  const splitsACharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
  return slicePassage(passage, 0, splitsACharacter ? end + 1 : end);
}

export function tallyOfRound(round: TypingRound): Tally {
  return tallyOf(round.state, round.clock.banked);
}

export function toSave(
  round: TypingRound,
  billing: Billing,
  stamp: Stamp,
): Save {
  const { source, title, layout } = billing;
  const { plan, state, log } = round;
  const outcome = round.outcome ?? "interrupted";
  const tally = tallyOfRound(round);
  const owned = { version: FORMAT_VERSION, profile: DEFAULT_PROFILE } as const;
  const rules = {
    version: RULES_VERSION,
    rule: state.rule,
    pausesOnBlur: plan.pausesOnBlur,
  };
  const header = {
    ...owned,
    id: stamp.id,
    activity: "typing",
    layout,
    rules,
  } as const;
  const completed =
    outcome === "finished" ? billing.completes?.(tally) : undefined;

  return {
    version: FORMAT_VERSION,
    summary: { ...header, ...stamp, source, title, outcome, tally },
    journal: { ...header, content: partReached(state), log },
    ...(completed && { completion: { ...owned, ...completed } }),
    ...(source.kind === "text" && {
      bookmark: { text: source.text, place: source.from + state.place.cursor },
    }),
  };
}
