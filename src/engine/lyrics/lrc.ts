import { grouped } from "../grouped";
import { Refusal } from "../refusal";
import { TEXT_LIMIT } from "../typing/passage";
import { linesOf, SONG_TOO_LONG } from "./lines";
import { isSung } from "./split";

/** Words that are sung from one moment on: a line's, or those after a word time. */
export interface Cue {
  readonly at: number | undefined;
  readonly text: string;
}

export interface TimedLine {
  readonly cues: readonly Cue[];
  readonly translation: string;
}

export interface Lrc {
  readonly title: string;
  /** In the order in which they are sung. A line with no time follows the one above it. */
  readonly lines: readonly TimedLine[];
}

const TIME = String.raw`\s*\d{1,3}\s*:\s*\d{1,2}(?:[.:,]\d{1,3})?\s*`;
const LINE_TIME = new RegExp(String.raw`\s*\[(${TIME})\]`, "gy");
/** Some programs write word times in square brackets too. */
const WORD_TIME = new RegExp(String.raw`[<[](${TIME})[>\]]`);
const TAG = /^\s*\[\s*([a-z]+)\s*:(.*)\]\s*$/i;

/** A section's label before its first words, or a line of credits. */
const NOT_SUNG =
  /^\s*(?:\[[^\]\d][^\]]*\]|(?:作[词詞曲]|[编編]曲|(?:lyrics|music|composed|written) by)\s*[:：].*)/iu;

function millisecondsOf(time: string): number {
  const [minutes = "", seconds = "", fraction = ""] = time
    .trim()
    .split(/\s*[.:,]\s*/);
  return (
    (Number(minutes) * 60 + Number(seconds)) * 1000 +
    Number(fraction.padEnd(3, "0"))
  );
}

function cuesIn(words: string, at: number | undefined): Cue[] {
  const [opening = "", ...rest] = words.split(WORD_TIME);
  const timed = rest.flatMap((time, index) =>
    index % 2 === 0
      ? { at: millisecondsOf(time), text: rest[index + 1] ?? "" }
      : [],
  );
  return [{ at, text: opening }, ...timed];
}

export function textOfCues(cues: readonly Cue[]): string {
  return cues.map(({ text }) => text).join("");
}

function later(cues: readonly Cue[], by: number): Cue[] {
  return cues.map(({ at, text }) => ({
    at: at === undefined ? at : Math.max(0, at + by),
    text,
  }));
}

interface Placed {
  /** What it is sorted by. */
  readonly place: number;
  readonly isTimed: boolean;
  readonly cues: readonly Cue[];
}

export function readLrc(text: string): Lrc | Refusal {
  const lines = linesOf(text);
  if (lines instanceof Refusal) return lines;
  const tags = new Map<string, string>();
  const placed: Placed[] = [];
  let [place, length] = [-1, 0];
  for (const line of lines) {
    const [, name, value = ""] = TAG.exec(line) ?? [];
    if (name) tags.set(name.toLowerCase(), value.trim());
    const times = Array.from(line.matchAll(LINE_TIME), ([, time = ""]) =>
      millisecondsOf(time),
    );
    const [first] = times;
    const cues = cuesIn(
      line.replace(LINE_TIME, "").replace(NOT_SUNG, ""),
      first,
    );
    place = first ?? cues[1]?.at ?? place;
    if (name || !isSung(textOfCues(cues))) continue;
    // A chorus is written once, with all its times.
    length += textOfCues(cues).length * Math.max(times.length, 1);
    if (length > TEXT_LIMIT) return SONG_TOO_LONG;
    if (first === undefined)
      placed.push({ place, isTimed: cues.length > 1, cues });
    for (const time of new Set(times))
      placed.push({
        place: time,
        isTimed: true,
        cues: later(cues, time - (first ?? 0)),
      });
  }
  if (!placed.some(({ isTimed }) => isTimed))
    return new Refusal(
      "This file has no timed lines. Each should start with a time, such as [00:12.50].",
    );

  // A positive offset makes the words come sooner.
  const offset = Math.round(
    Number(
      /^[+-]?\d{1,7}/.exec(tags.get("offset")?.replace(/\s/g, "") ?? "")?.[0] ??
        0,
    ),
  );
  const moments = [
    ...grouped(
      placed.sort((a, b) => a.place - b.place),
      (one) => one.place,
    ).values(),
  ];
  return {
    title: tags.get("ti") ?? "",
    lines: moments.flatMap((same) => {
      const [sung, ...meanings] = same.filter(({ isTimed }) => isTimed);
      const translation = meanings
        .map(({ cues }) => textOfCues(cues).trim())
        .join(" / ");
      return [
        ...(sung ? [{ cues: later(sung.cues, -offset), translation }] : []),
        ...same
          .filter(({ isTimed }) => !isTimed)
          .map(({ cues }) => ({ cues, translation: "" })),
      ];
    }),
  };
}
