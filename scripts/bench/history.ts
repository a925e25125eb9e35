import { dayAt } from "../../src/core/days";
import type { Journal, RoundSummary } from "../../src/core/history/formats";
import { underTerms } from "../../src/core/history/records";
import {
  DEFAULT_PROFILE,
  FORMAT_VERSION,
} from "../../src/core/history/version";
import { seededRandom, type Random } from "../../src/core/random";
import { packEntry } from "../../src/core/round/log";
import { replay } from "../../src/core/round/replay";
import { DAY, ms } from "../../src/core/time";
import { tallyOf, wpm, type Tally } from "../../src/core/typing/figures";
import { toPassage } from "../../src/core/typing/passage";
import { RULES_VERSION, typing } from "../../src/core/typing/typing";
import { BACKUP } from "../../src/features/backup/model/backup";
import { prose } from "./stage";

/* A made-up learner who gets faster, for measuring and for looking at Progress. */

const ROUNDS_A_DAY = 8;
const LONGEST_HISTORY = 3650;
/** Longer histories use each of these several times. */
const DIFFERENT_ROUNDS = 500;
const WEAK_KEYS = "bqpyv";
const SOURCE = prose(20_000);

export type Played = Pick<Journal, "content" | "log"> & {
  readonly tally: Tally;
};

export function play(random: Random, keys: number, usualTime: number): Played {
  const start = SOURCE.indexOf(" ", random() * (SOURCE.length - 2 * keys)) + 1;
  const content = toPassage(SOURCE.slice(start, start + keys).trim());
  const log = Array.from(content.text, (key, index) => {
    const weakness = WEAK_KEYS.includes(key) ? 1.7 : 1;
    const gap = ms(
      index === 0 ? 0 : usualTime * weakness * (0.6 + 0.8 * random()),
    );
    const isMissed = random() < 0.03 * weakness ** 2;
    return (
      (isMissed ? packEntry({ gap, input: "#" }) : "") + packEntry({ gap })
    );
  }).join("");
  const { state, active } = replay(
    typing,
    { passage: content, rule: "strict" },
    log,
  );
  return { content, log, tally: tallyOf(state, active) };
}

export interface MadeUpBackup {
  readonly json: string;
  readonly keystrokes: number;
}

export function madeUpBackup(count: number, keys: number): MadeUpBackup {
  const random = seededRandom(count);
  const different = Math.min(count, DIFFERENT_ROUNDS);
  const played = Array.from({ length: different }, (_, index) =>
    play(
      random,
      keys,
      (480 - (230 * index) / different) * (0.9 + 0.2 * random()),
    ),
  );
  const days = Math.min(count / ROUNDS_A_DAY, LONGEST_HISTORY);
  const [rounds, journals]: [RoundSummary[], Journal[]] = [[], []];
  for (let index = 0; index < count; index++) {
    const round = played[Math.floor((index * different) / count)];
    if (round === undefined) continue;
    const { tally, ...typed } = round;
    const startedAt = Math.round(
      Date.now() - days * DAY * (1 - (index + 1) / count),
    );
    const header = {
      version: FORMAT_VERSION,
      id: `${random()}${random()}`.replaceAll("0.", "").slice(0, 21),
      profile: DEFAULT_PROFILE,
      activity: "typing",
      layout: "us",
      rules: { version: RULES_VERSION, rule: "strict", pausesOnBlur: true },
    } as const;
    const [title, day] = ["Passage test", dayAt(Math.floor(startedAt / DAY))];
    const kind = underTerms(header, title);
    journals.push({ ...header, ...typed });
    rounds.push({
      ...header,
      revision: 1,
      source: { kind: "test", href: "#/test?passage=any" },
      title,
      startedAt,
      day,
      outcome: "finished",
      record: {
        name: title,
        kind,
        text: underTerms(header, `${keys} ${index}`),
        wpm: wpm(tally),
      },
      tally,
    });
  }
  const profiles = [
    { id: DEFAULT_PROFILE, name: "", shelves: { rounds, journals } },
  ];
  return {
    json: JSON.stringify({ format: BACKUP, version: FORMAT_VERSION, profiles }),
    keystrokes: rounds.reduce((sum, { tally }) => sum + tally.attempts, 0),
  };
}

export function madeUpResultsCsv(count: number): string {
  const rows = Array.from({ length: count }, (_, index) => {
    const id = index.toString(16).padStart(24, "a");
    const speed = 40 + (index % 30);
    const timestamp = Date.now() - index * 3_000_000;
    return `${id},,${speed},96.5,${speed + 4},75.2,${Math.round(speed * 2.5)};3;0;1,time,30,-1,0,30.01,0,0,false,false,english,,normal,false,false,false,,${timestamp}`;
  });
  const headings =
    "_id,isPb,wpm,acc,rawWpm,consistency,charStats,mode,mode2,quoteLength,restartCount,testDuration,afkDuration,incompleteTestSeconds,punctuation,numbers,language,funbox,difficulty,lazyMode,blindMode,bailedOut,tags,timestamp";
  return [headings, ...rows].join("\n");
}
