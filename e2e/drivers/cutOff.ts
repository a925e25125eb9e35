import type { Page } from "@playwright/test";

/** Text to type, a game's pieces, a film and the calendar's oldest weeks are meant to run out of their frames, and a key's cap is no sentence. */
const FRAMED =
  "[data-testid=text], [data-testid=keyboard], [data-testid=falling], [data-testid=film], [data-testid=weeks], svg, noscript, option, textarea";

function faultsOnPage(framed: string): string[] {
  /** In pixels. */
  const SLACK = 2;
  const isPainted = (style: CSSStyleDeclaration) =>
    style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
    (style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px");

  /** A line's box is taller than its letters. */
  function linesOf(node: Node): DOMRect[] {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(
        ({ x, y, width, height }) =>
          new DOMRect(x, y + height / 4, width, height / 2),
      );
  }

  function faultOf(owner: Element, lines: DOMRect[]): string | undefined {
    let isPlacedApart = false;
    for (let box = owner; box !== document.body; box = box.parentElement!) {
      const style = getComputedStyle(box);
      if (/^(inline|contents)$/.test(style.display)) continue;
      const { left, right, top, bottom, width, height } =
        box.getBoundingClientRect();
      if (width <= 1 || height <= 1) return "unseen";
      const isOut = lines.some(
        (line) =>
          line.left < left - SLACK ||
          line.right > right + SLACK ||
          line.top < top - SLACK ||
          line.bottom > bottom + SLACK,
      );
      if (/auto|scroll/.test(style.overflow))
        return isOut ? "unseen" : undefined;
      if (isOut && /hidden|clip/.test(style.overflow)) return "is cut off";
      if (isOut && isPainted(style) && !isPlacedApart) return "spills out";
      isPlacedApart ||= /absolute|fixed/.test(style.position);
    }
    const isOff = lines.some(
      ({ left, right }) => left < -SLACK || right > innerWidth + SLACK,
    );
    return isOff ? "runs off the page" : undefined;
  }

  const overlap = (one: DOMRect, other: DOMRect) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

  const faults: string[] = [];
  const seen: { text: string; lines: DOMRect[] }[] = [];
  const front = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const [owner, text] = [node.parentElement!, node.textContent!.trim()];
    const isShown = owner.checkVisibility({
      opacityProperty: true,
      visibilityProperty: true,
    });
    if (text === "" || !isShown || owner.closest(framed)) continue;
    const lines = linesOf(node);
    const fault = faultOf(owner, lines);
    if (fault === "unseen") continue;
    const under = seen.find((other) =>
      other.lines.some((line) => lines.some((own) => overlap(own, line))),
    );
    if (fault) faults.push(`“${text}” ${fault}`);
    else if (under) faults.push(`“${text}” lies over “${under.text}”`);
    seen.push({ text, lines });
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}

/** The text on the page that is cut off, spills out of its box, runs off the page or lies over other text. */
export function cutOff(page: Page): Promise<string[]> {
  return page.evaluate(faultsOnPage, FRAMED);
}

export const LONG_LANGUAGES = ["de", "ar", "pseudo"];
export const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
];
