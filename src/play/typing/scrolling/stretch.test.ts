import { expect, test } from "vitest";
import { Lines } from "../../../core/typing/lines";
import { toPassage } from "../../../core/typing/passage";
import { stretchAround, withoutIndents } from "./stretch";

const COLUMNS = 30;

function around(
  text: string,
  cursor: number,
  measure = (some: string) => some.length / COLUMNS,
) {
  const lines = new Lines(toPassage(text), measure);
  return stretchAround(lines, lines.lineAt(cursor)!, measure);
}

test.each([
  ["prose", "some rather ordinary words ".repeat(200).trim()],
  ["short lines", "a\n".repeat(2000).trim()],
  ["one word", "w".repeat(4000)],
])("%s fills the box on both sides, with no gap and little over", (_, text) => {
  for (const cursor of [0, 1, 29, 30, 1234, text.length - 1, text.length]) {
    const stretch = around(text, cursor);
    const [from, to] = [stretch[0]!.from, stretch.at(-1)!.to];
    expect(from).toBeLessThanOrEqual(Math.max(0, cursor - 10));
    expect(to).toBeGreaterThanOrEqual(Math.min(text.length, cursor + 20));
    expect(to - from).toBeLessThan(4 * COLUMNS);
    expect(stretch.map((line) => text.slice(line.from, line.to)).join("")).toBe(
      text.slice(from, to),
    );
  }
});

test("lines with no width are not followed for ever", () => {
  expect(around("a\n".repeat(2000), 2000, () => 0)).toHaveLength(81);
});

test("indents go, and whatever else is only shown stays", () => {
  const { asides } = withoutIndents(toPassage("a\n    b\n  😀 c 😀 d"));
  expect(asides).toEqual([
    [4, "😀 "],
    [6, "😀 "],
  ]);
});
