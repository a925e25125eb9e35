import { isSeparator } from "./fold";
import { graphemesOf } from "./graphemes";
import type { Passage } from "./passage";

export type Direction = "ltr" | "rtl";

export interface Line {
  readonly from: number;
  readonly to: number;
  /** Its paragraph's: a line that happens to start in another script must not flip. */
  readonly direction: Direction;
}

export interface Cluster {
  readonly from: number;
  readonly to: number;
  /** Shown before it, and not typed. */
  readonly aside: string | undefined;
  readonly tint?: string;
}

/** How much of one line's width some text takes, from 0 up. */
export type Measure = (text: string) => number;

/** More code units than any line can show, which bounds the work of wrapping one. */
const LONGEST_LINE = 400;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

function directionOf(paragraph: string, before: Direction = "ltr"): Direction {
  const [, firstLetter] = /(\p{L})|\n/u.exec(paragraph) ?? [];
  if (firstLetter === undefined) return before;
  return RIGHT_TO_LEFT.test(firstLetter) ? "rtl" : "ltr";
}

/** Wraps a passage only as far as it is asked about, so a book costs what a sentence does. */
export class Lines {
  readonly #lines: Line[] = [];
  readonly #asides: ReadonlyMap<number, string>;
  readonly #measure: Measure;
  readonly #tints: string | undefined;
  readonly text: string;

  constructor(passage: Passage, measure: Measure) {
    this.text = passage.text;
    this.#asides = new Map(passage.asides);
    this.#measure = measure;
    this.#tints = passage.tints;
  }

  /** The line that holds an index. The text's end is on the last line. */
  lineAt(index: number): Line | undefined {
    const number = this.numberAt(index);
    return this.#lines[number];
  }

  /** The same line's number, from 0. */
  numberAt(index: number): number {
    const wanted = Math.min(Math.max(index, 0), this.text.length - 1);
    while ((this.#lines.at(-1)?.to ?? 0) <= wanted)
      this.#lines.push(this.#wrapNext());
    let number = this.#lines.length - 1;
    while (number > 0 && (this.#lines[number]?.from ?? 0) > wanted) number--;
    return number;
  }

  /** At most `count` lines, from the one that holds an index. */
  from(index: number, count: number): Line[] {
    const first = this.numberAt(index);
    let end = this.#lines.at(-1)?.to ?? 0;
    while (this.#lines.length < first + count && end < this.text.length)
      end = this.lineAt(end)?.to ?? Infinity;
    return this.#lines.slice(first, first + count);
  }

  asideAt(index: number): string | undefined {
    return this.#asides.get(index);
  }

  *clusters(from: number, to: number): Generator<Cluster> {
    for (const { index, segment } of graphemesOf(this.text.slice(from, to))) {
      const start = from + index;
      yield {
        from: start,
        to: start + segment.length,
        aside: this.asideAt(start),
        tint: this.#tints?.[start]?.trim() || undefined,
      };
    }
  }

  #wrapNext(): Line {
    const previous = this.#lines.at(-1);
    const from = previous?.to ?? 0;
    const continuesParagraph =
      previous !== undefined && this.text[from - 1] !== "\n";
    const direction = continuesParagraph
      ? previous.direction
      : directionOf(
          this.text.slice(from, from + LONGEST_LINE),
          previous?.direction,
        );
    return { from, to: this.#endOfLine(from), direction };
  }

  #endOfLine(from: number): number {
    let end = from;
    let lastWordEnd: number | undefined;
    let shown = "";
    for (const cluster of this.clusters(from, from + LONGEST_LINE)) {
      const characters = this.text.slice(cluster.from, cluster.to);
      const endsWord = isSeparator(characters);
      shown += (cluster.aside ?? "") + (endsWord ? " " : characters);
      // Room is kept for a space after any letter, so that no line starts with one.
      const isTooWide = !endsWord && this.#measure(`${shown} `) > 1;
      if (isTooWide && end > from) return lastWordEnd ?? end;
      end = cluster.to;
      if (characters === "\n") break;
      if (endsWord) lastWordEnd = end;
    }
    return end;
  }
}
