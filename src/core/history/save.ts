import type { Round } from "../round/round";
import { tallyOf, wpm, type Tally } from "../typing/figures";
import { slicePassage, type Passage } from "../typing/passage";
import { asWritten } from "../typing/respelling";
import { schemeTerms } from "../typing/script";
import {
  RULES_VERSION,
  type TypingSetup,
  type TypingState,
} from "../typing/typing";
import { FORMAT_VERSION } from "./version";
import type {
  Completion,
  Journal,
  RoundSummary,
  Save,
  Source,
} from "./formats";
import type { Reading } from "./bookmarks";
import { textIdentity, underTerms, type Terms } from "./records";

export type TypingRound = Round<TypingSetup, TypingState>;

/** What the screen knows about a round, and the round does not. */
export interface RoundLabel {
  readonly profile: string;
  readonly source: Source;
  readonly title: string;
  readonly layout: string;
  readonly language?: string;
  /** What it sets records in: an id from `recordKinds`, or an own text’s title. Without one it sets none. */
  readonly kind?: string;
  /** Its text has been typed before, so it sets none. */
  readonly isRepeat?: boolean;
  /** The speed that its records go by, if not the usual one. */
  readonly speedOf?: (tally: Tally) => number;
  readonly stage?: RoundSummary["stage"];
  readonly assignment?: RoundSummary["assignment"];
  /** On a round of a kept text: the reading of it that this belongs to. */
  readonly reading?: Reading;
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
  readonly lastDay?: string;
  readonly restored?: number;
  readonly tags?: string;
}

const KEPT_WHOLE = 500;
const LOOK_AHEAD = 40;

/** A little more than was typed, so that the journal of an unfinished text never scores as finished. */
function partReached(passage: Passage, reached: number): Passage {
  const { text } = passage;
  const end = Math.max(KEPT_WHOLE, reached + LOOK_AHEAD);
  const splitsACharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
  return slicePassage(passage, 0, splitsACharacter ? end + 1 : end);
}

export function tallyOfRound(round: TypingRound): Tally {
  return tallyOf(round.state, round.clock.banked);
}

export type RecordKeys = Omit<NonNullable<RoundSummary["record"]>, "wpm">;

function termsOf(
  { setup, pausesOnBlur }: TypingRound["plan"],
  { profile, layout }: RoundLabel,
): Terms {
  const {
    rule,
    seconds,
    passage: { script },
  } = setup;
  const rules = {
    version: RULES_VERSION,
    rule,
    pausesOnBlur,
    ...(seconds && { seconds }),
    ...(script && { scheme: schemeTerms(script) }),
  };
  return { profile, layout, rules };
}

/** What a plan's rounds are compared under. */
export function recordKeysOf(
  plan: TypingRound["plan"],
  label: RoundLabel,
): RecordKeys | undefined {
  const { kind: name, source } = label;
  if (name === undefined) return undefined;
  const terms = termsOf(plan, label);
  const text = underTerms(
    terms,
    textIdentity(plan.setup.passage.text, plan.setup.seconds),
  );
  // Own texts differ too much to compare, so each is a kind to itself.
  const isOwnText = source.kind === "link" || source.kind === "text";
  return { name, text, kind: isOwnText ? text : underTerms(terms, name) };
}

/** A round that was left early sets no record, and nor does a paused or repeated test, or anything failed. */
export function setsRecord(
  { state, pauses, clock, outcome }: TypingRound,
  { source, completes, isRepeat }: RoundLabel,
): boolean {
  const tally = tallyOf(state, clock.banked);
  const isWhole = state.place.isAtEnd || state.isTimeUp;
  return (
    isWhole &&
    outcome !== "lost" &&
    !isRepeat &&
    wpm(tally) > 0 &&
    (completes === undefined || completes(tally) !== undefined) &&
    (source.kind !== "test" || pauses === 0)
  );
}

export function toSave(
  round: TypingRound,
  label: RoundLabel,
  stamp: Stamp,
): Save {
  const { profile, source, title, stage, assignment, speedOf = wpm } = label;
  const { plan, state, log } = round;
  const outcome = round.outcome ?? "interrupted";
  const tally = tallyOfRound(round);
  const owned = { version: FORMAT_VERSION, profile } as const;
  const header = {
    ...owned,
    ...termsOf(plan, label),
    id: stamp.id,
    activity: "typing",
  } as const;
  const completed =
    outcome === "finished" ? label.completes?.(tally) : undefined;
  const recordKeys = setsRecord(round, label)
    ? recordKeysOf(plan, label)
    : undefined;
  const record = recordKeys && { ...recordKeys, wpm: speedOf(tally) };

  return {
    version: FORMAT_VERSION,
    summary: {
      ...header,
      ...stamp,
      language: label.language,
      source,
      title,
      outcome,
      tally,
      stage,
      assignment,
      record,
    },
    journal: {
      ...header,
      content: partReached(plan.setup.passage, state.reached),
      goal: state.goal,
      log,
    },
    ...(completed && { completion: { ...owned, ...completed } }),
    ...(source.kind === "text" && {
      bookmark: {
        ...label.reading,
        text: source.text,
        place: source.from + asWritten(state.place.cursor, state.respelling),
      },
    }),
  };
}

/** What a stored journal was played with, for scoring it again. */
export function setupOf({ content, rules, goal }: Journal): TypingSetup {
  return { passage: content, rule: rules.rule, seconds: rules.seconds, goal };
}
