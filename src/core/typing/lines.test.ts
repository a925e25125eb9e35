import { expect, test, vi } from "vitest";
import { Lines } from "./lines";
import { toPassage } from "./passage";

function wrap(text: string, columns: number) {
  const lines = new Lines(
    toPassage(text),
    (shown) => [...shown].length / columns,
  );
  return lines
    .from(0, Infinity)
    .map((line) => ({ ...line, text: lines.text.slice(line.from, line.to) }));
}

test("lines break after a space, and at a line break", () => {
  expect(wrap("one two three\nfour", 9).map(({ text }) => text)).toEqual([
    "one two ",
    "three\n",
    "four",
  ]);
});

test("a word longer than a line wraps", () => {
  const lines = wrap("x".repeat(500), 51);
  expect(lines.map(({ text }) => text.length)).toEqual(Array(10).fill(50));
});

test("a cluster is never split", () => {
  expect(wrap("किकिकि", 4).map(({ text }) => text)).toEqual(["कि", "कि", "कि"]);
});

test("what is shown and skipped takes room", () => {
  expect(wrap("a\n    bb cc", 8).map(({ text }) => text)).toEqual([
    "a\n",
    "bb ",
    "cc",
  ]);
});

test("direction belongs to the paragraph, not the line", () => {
  const directions = wrap("12 שלום hello\nhello שלום", 8).map(
    ({ direction }) => direction,
  );
  expect(directions).toEqual(["rtl", "rtl", "ltr", "ltr"]);
});

test("a line with no letters runs as the one before it", () => {
  const lines = wrap("שלום\n2024\nhello\n1.", 8);
  expect(lines.map(({ direction }) => direction)).toEqual([
    "rtl",
    "rtl",
    "ltr",
    "ltr",
  ]);
});

test("a book is wrapped only as far as it is read", () => {
  const measure = vi.fn((shown: string) => shown.length / 40);
  new Lines(toPassage("word ".repeat(100_000)), measure).lineAt(100);
  expect(measure.mock.calls.length).toBeLessThan(200);
});
