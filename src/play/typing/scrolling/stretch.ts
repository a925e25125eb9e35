import type { Line, Lines, Measure } from "../../../core/typing/lines";
import type { Passage } from "../../../core/typing/passage";

/** How far along its box the caret stands. */
export const CARET_AT = 1 / 3;
/** More of the box's width is filled on each side, for the text that a glide uncovers. */
const SPARE = 0.15;
/** On each side. It bounds the work where lines have next to no width. */
const MOST_LINES = 40;

/** On one line, an indent that is not typed would only be a hole. */
export function withoutIndents(passage: Passage): Passage {
  const asides = passage.asides
    .map(([index, shown]) =>
      passage.text[index - 1] === "\n"
        ? ([index, shown.trimStart()] as const)
        : ([index, shown] as const),
    )
    .filter(([, shown]) => shown !== "");
  return { ...passage, asides };
}

/** The lines that fill the box when laid end to end, wherever the caret is on `current`. */
export function stretchAround(
  lines: Lines,
  current: Line,
  measure: Measure,
): Line[] {
  function filling(room: number, beyond: (line: Line) => number): Line[] {
    const found: Line[] = [];
    let index = beyond(current);
    while (room > 0 && found.length < MOST_LINES) {
      const line = lines.text[index] !== undefined && lines.lineAt(index);
      if (!line) break;
      found.push(line);
      room -= measure(lines.text.slice(line.from, line.to));
      index = beyond(line);
    }
    return found;
  }
  return [
    ...filling(CARET_AT + SPARE, ({ from }) => from - 1).reverse(),
    current,
    ...filling(1 - CARET_AT + SPARE, ({ to }) => to),
  ];
}
