/** In widths of a Latin character. They follow Stage.module.css. */
const WIDTH = { character: 2, space: 1 } as const;

export interface Line {
  readonly from: number;
  readonly to: number;
}

export function widthOf(text: string): number {
  const spaces = text.split(" ").length - 1;
  return (text.length - spaces) * WIDTH.character + spaces * WIDTH.space;
}

/** Wraps between words. A line keeps the space that ends it. */
export function linesOf(text: string, room: number): Line[] {
  const lines: Line[] = [];
  let [from, used] = [0, 0];
  for (const { 0: word, index } of text.matchAll(/\S+ ?/gu)) {
    if (used > 0 && used + widthOf(word) > room) {
      lines.push({ from, to: index });
      [from, used] = [index, 0];
    }
    used += widthOf(word);
  }
  return [...lines, { from, to: text.length }];
}
