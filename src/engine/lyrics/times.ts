import { Refusal } from "../refusal";
import type { Song } from "./formats";
import { textOfCues, type Lrc } from "./lrc";
import { labelsOf } from "./song";
import { songOf, stepsIn, type Pronouncer } from "./split";

/** A line is looked for only this many letters on, so that a stray one cannot skip a verse. */
const REACH = 120;
const HEADING_LINES = 4;

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}\p{M}]/gu, "");
}

/** Gives each step that has one its time, and takes it from the others. */
export function withTimes(
  song: Song,
  times: ReadonlyMap<number, number>,
): Song {
  let step = 0;
  const phrases = song.phrases.map((steps) =>
    steps.map(({ label, entries }) => {
      const at = times.get(step++);
      return at === undefined ? { label, entries } : { label, entries, at };
    }),
  );
  return { ...song, phrases };
}

/** Finds a timed file's words among a song's steps, whatever their case, spacing and punctuation. */
export function timedBy(song: Song, { lines }: Lrc): Song | Refusal {
  const stepAt = new Map<number, number>();
  let letters = "";
  for (const [step, label] of labelsOf(song).entries()) {
    if (!stepAt.has(letters.length)) stepAt.set(letters.length, step);
    letters += lettersOf(label);
  }
  const times = new Map<number, number>();
  let read = 0;
  const sung = lines.map(({ cues }) => lettersOf(textOfCues(cues)));
  for (const [index, { cues }] of lines.entries()) {
    const line = sung[index] ?? "";
    const found = letters.slice(read, read + REACH + line.length).indexOf(line);
    // A title may be words that are sung later. The true next line then follows it.
    const isEarly =
      found > 0 &&
      sung
        .slice(index + 1, index + 1 + HEADING_LINES)
        .some((next) => next !== "" && letters.startsWith(next, read));
    if (found < 0 || isEarly) continue;
    read += found;
    for (const { at, text } of cues) {
      const step = stepAt.get(read);
      const { length } = lettersOf(text);
      if (at !== undefined && step !== undefined && length > 0)
        times.set(step, at);
      read += length;
    }
  }
  return 2 * times.size >= Math.min(lines.length, song.phrases.length)
    ? withTimes(song, times)
    : new Refusal(
        `The words of this timed file are not those of “${song.title}”. Open it by itself to make a new song.`,
      );
}

export function songFromLrc(
  lrc: Lrc,
  name: string,
  pronounce: Pronouncer | undefined,
): Song | Refusal {
  const song = songOf(
    lrc.title || name,
    lrc.lines.flatMap(({ cues, translation }) =>
      stepsIn(textOfCues(cues), translation, pronounce),
    ),
  );
  if (song instanceof Refusal) return song;
  const timed = timedBy(song, lrc);
  return timed instanceof Refusal ? song : timed;
}

function written(at: number): string {
  const seconds = ((at % 60_000) / 1000).toFixed(3).padStart(6, "0");
  return `${String(Math.floor(at / 60_000)).padStart(2, "0")}:${seconds}`;
}

/** Step files have no place for times, so these go beside them. */
export function toLrc({ phrases }: Song): string {
  return phrases
    .map((steps) =>
      steps
        .map(({ label, at }, index) => {
          if (at === undefined) return label;
          return index === 0
            ? `[${written(at)}]${label}`
            : `<${written(at)}>${label}`;
        })
        .join(" "),
    )
    .map((line) => `${line}\n`)
    .join("");
}
