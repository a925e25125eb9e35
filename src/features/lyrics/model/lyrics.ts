import type { Game } from "../../../core/games/game";
import { seededRandom } from "../../../core/random";
import type { Activity, Input, Moment } from "../../../core/round/activity";
import {
  type LyricsContent,
  lyricsFormat,
  mergeSongBests,
  songBestFormat,
  songStepFormat,
  type SongBest,
  type SongStep,
} from "./formats";
import { deal, PAD_SIZE } from "./pad";
import { contentOf } from "./song";

export type Timing = "early" | "on-time" | "late";

/** A press this many milliseconds of the audio from its time, either way, is on time. */
const ON_TIME_WITHIN = 300;
export const POINTS = { step: 10, mostForCombo: 10, onTime: 10 } as const;
/** For two and for three stars: the shares of steps right at the first press, and on time. */
export const STAR_SHARES = [
  { clean: 0.85, onTime: 0.5 },
  { clean: 0.95, onTime: 0.8 },
] as const;

export interface Press {
  /** Its place on the pad. */
  readonly key: number;
  readonly isRight: boolean;
  readonly timing?: Timing;
}

interface Missed {
  readonly step: number;
  readonly earlier: Missed | null;
}

export interface LyricsState {
  readonly labels: readonly string[];
  readonly times: ReadonlyMap<number, number>;
  readonly refills: readonly string[];
  readonly pad: readonly string[];
  readonly cursor: number;
  readonly errors: number;
  /** Steps in a row that were right at the first press. */
  readonly combo: number;
  readonly bestCombo: number;
  readonly score: number;
  readonly timings: Readonly<Record<Timing, number>>;
  readonly missed: Missed | null;
  readonly press: Press | null;
}

function timingOf(
  { times, cursor }: LyricsState,
  { position }: Moment,
): Timing | undefined {
  const due = times.get(cursor);
  if (due === undefined || position === undefined) return undefined;
  if (Math.abs(position - due) <= ON_TIME_WITHIN) return "on-time";
  return position < due ? "early" : "late";
}

function judge(state: LyricsState, label: Input, moment: Moment): LyricsState {
  const { cursor, missed, pad, timings } = state;
  const key = pad.indexOf(label);
  const wasMissed = missed?.step === cursor;
  if (label !== state.labels[cursor])
    return {
      ...state,
      errors: state.errors + 1,
      combo: 0,
      missed: wasMissed ? missed : { step: cursor, earlier: missed },
      press: { key, isRight: false },
    };

  const timing = timingOf(state, moment);
  const combo = wasMissed ? 0 : state.combo + 1;
  const points =
    POINTS.step +
    Math.min(state.combo, POINTS.mostForCombo) +
    (timing === "on-time" ? POINTS.onTime : 0);
  return {
    ...state,
    cursor: cursor + 1,
    pad: pad.with(key, state.refills[cursor] ?? ""),
    combo,
    bestCombo: Math.max(state.bestCombo, combo),
    score: state.score + (wasMissed ? 0 : points),
    timings: timing ? { ...timings, [timing]: timings[timing] + 1 } : timings,
    press: { key, isRight: true, timing },
  };
}

/** An input is the label that was pressed, so a journal is scored without its pad. */
const untimed: Activity<LyricsContent, LyricsState> = {
  name: "lyrics",
  clock: "typing",
  start({ labels, times, seed }: LyricsContent): LyricsState {
    const { first, refills } = deal(labels, seededRandom(seed));
    return {
      labels,
      times: new Map(times),
      refills,
      pad: first,
      cursor: 0,
      errors: 0,
      combo: 0,
      bestCombo: 0,
      score: 0,
      timings: { early: 0, "on-time": 0, late: 0 },
      missed: null,
      press: null,
    };
  },
  weigh: ({ pad }, label) =>
    label !== "" && pad.includes(label) ? "scored" : "ignored",
  judge,
  status: ({ cursor, labels }) =>
    cursor < labels.length ? "asking" : "finished",
  expected: ({ cursor, labels }) => labels[cursor],
};

const inRhythm: typeof untimed = { ...untimed, clock: "media" };

/** In the text's order. */
export function missedSteps(state: LyricsState): number[] {
  const steps: number[] = [];
  for (let miss = state.missed; miss; miss = miss.earlier)
    steps.push(miss.step);
  return steps.reverse();
}

/** Of a song that was played to its end. */
export function starsFor(state: LyricsState): number {
  const { labels, times, timings } = state;
  const clean = (labels.length - missedSteps(state).length) / labels.length;
  const onTime = times.size > 0 ? timings["on-time"] / times.size : 1;
  return (
    1 +
    STAR_SHARES.filter(
      (least) => clean >= least.clean && onTime >= least.onTime,
    ).length
  );
}

export const lyricSteps: Game<LyricsContent, LyricsState, SongStep, SongBest> =
  {
    name: "lyrics",
    title: "Lyric Steps",
    playsOwnFiles: true,
    format: lyricsFormat,
    step: {
      kind: "song",
      format: songStepFormat,
      titleOf: ({ song }) => song.title,
      contentOf: ({ song, difficulty }) =>
        song.phrases.length > 0 ? contentOf(song, difficulty, 0) : undefined,
    },
    progress: { kind: "song", format: songBestFormat, merge: mergeSongBests },
    activityFor: ({ times }) => (times.length > 0 ? inRhythm : untimed),
    tallyOf: ({ cursor, errors, score }) => ({
      attempts: cursor + errors,
      errors,
      score,
    }),
    troublesIn: (state) =>
      missedSteps(state).map((step) => state.labels[step] ?? ""),
    identityOf: ({ labels, difficulty }) =>
      `${difficulty}\n${labels.join("\n")}`,
    partReached: (content, { cursor }) => ({
      ...content,
      labels: content.labels.slice(0, cursor + PAD_SIZE),
      times: content.times.filter(([step]) => step < cursor + PAD_SIZE),
    }),
  };
