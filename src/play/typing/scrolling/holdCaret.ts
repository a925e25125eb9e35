import { CARET_AT } from "./stretch";

const GLIDE = { duration: 90, easing: "ease-out" };

/** How far along the box each line was last put. Lines come and go, so the strip's own place says nothing. */
const placed = new WeakMap<Element, number>();

function px(length: number): string {
  return `${length}px`;
}

/** Starts the strip from where it was last seen, which may be part of the way through a glide. */
function glide(strip: HTMLElement, moved: number): void {
  if (Math.abs(moved) < 1) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const stillToGo = parseFloat(getComputedStyle(strip).translate) || 0;
  strip.animate({ translate: [px(stillToGo - moved), px(0)] }, GLIDE);
}

/**
 * Moves a strip of lines so that the next character starts at the caret's place in the strip's box.
 * Given a caret of its own, it puts that there, and the strip glides under it.
 */
export function holdCaret(strip: HTMLElement, caret: HTMLElement | null): void {
  const character = strip.querySelector("[data-next]");
  const line = character?.parentElement ?? strip.lastElementChild;
  if (line === null || strip.parentElement === null) return;

  const isRightToLeft = strip.dir === "rtl";
  const { width } = strip.parentElement.getBoundingClientRect();
  const place = width * (isRightToLeft ? 1 - CARET_AT : CARET_AT);
  const origin = strip.getBoundingClientRect();
  const next = (character ?? line).getBoundingClientRect();
  const [start, end] = isRightToLeft
    ? [next.right, next.left]
    : [next.left, next.right];
  // Once no character is left, it is the text's end that stands there.
  const shift = place + origin.left - (character ? start : end);

  if (caret) {
    const before = placed.get(line);
    for (const each of strip.children)
      placed.set(each, each.getBoundingClientRect().left - origin.left + shift);
    if (before !== undefined) glide(strip, (placed.get(line) ?? 0) - before);
    caret.hidden = character === null;
    Object.assign(caret.style, {
      left: px(place + next.left - start),
      top: px(next.top - origin.top),
      width: px(next.width),
      height: px(next.height),
    });
  }
  const transform = `translateX(${px(shift)})`;
  strip.style.transform = transform;
}
