import type { Page } from "@playwright/test";

/** Text to type, a game's pieces, a film and the calendar's oldest weeks are meant to run out of their frames, and a key's cap is no sentence. */
const FRAMED =
  "[data-testid=text], [data-testid=keyboard], [data-testid=falling], [data-testid=film], [data-testid=weeks], svg:not(.recharts-surface), noscript, option, textarea";

function faultsOnPage(framed: string): string[] {
  /** In pixels. */
  const SLACK = 2;
  const front = document.querySelector("dialog[open]") ?? document.body;
  const isPaper = matchMedia("print").matches;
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
      if (/^(inline|contents)$/.test(style.display) && box.tagName !== "svg")
        continue;
      const { left, right, top, bottom, width, height } =
        box.getBoundingClientRect();
      if (width <= 1 || height <= 1) return "unseen";
      const isBeside = lines.some(
        (line) => line.left < left - SLACK || line.right > right + SLACK,
      );
      const isOut =
        isBeside ||
        lines.some(
          (line) => line.top < top - SLACK || line.bottom > bottom + SLACK,
        );
      if (/auto|scroll/.test(style.overflow)) {
        // Paper does not scroll, and a dialog should only scroll down.
        if (isPaper ? isOut : box === front && isBeside) return "is cut off";
        return isOut && box !== front ? "unseen" : undefined;
      }
      // A person's name may be of any length, and ends in dots.
      if (box.matches("bdi") && style.textOverflow === "ellipsis")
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

  /** A word that a narrow box has parted between two lines. An address or a link's code may break anywhere. */
  function brokenWord(node: Node): string | undefined {
    const words = node.textContent!.matchAll(
      /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu,
    );
    const { hyphens } = getComputedStyle(node.parentElement!);
    if (hyphens === "auto" || /\S{40}|\w\/[#\w]/.test(node.textContent!))
      return undefined;
    return [...words].find(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width);
      return parts.some(({ y, height }) => y > parts[0]!.y + height / 2);
    })?.[0];
  }

  /** A field's placeholder, or a list's choice, if the field is too narrow for it. */
  function clippedIn(
    field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement,
  ) {
    const ARROW = 16;
    const text =
      field instanceof HTMLSelectElement
        ? field.selectedOptions[0]?.text
        : field.value === "" && field.placeholder;
    if (!text || field.clientWidth <= 1) return undefined;
    if (field instanceof HTMLTextAreaElement)
      return field.scrollHeight > field.clientHeight + SLACK ? text : undefined;
    const style = getComputedStyle(field);
    const isList = field instanceof HTMLSelectElement;
    const { fontWeight, fontSize, fontFamily } = isList
      ? style
      : getComputedStyle(field, "::placeholder");
    const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room =
      field.clientWidth -
      parseFloat(style.paddingLeft) -
      parseFloat(style.paddingRight) -
      (/select|number/.test(field.type) && style.appearance === "auto"
        ? ARROW
        : 0);
    return pen.measureText(text).width > room + SLACK ? text : undefined;
  }

  const overlap = (one: DOMRect, other: DOMRect) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

  /** The card that text is on, if it floats over the page and so is meant to hide some of it. */
  function floatingCardOf(owner: Element): Element | undefined {
    let card: Element | undefined;
    for (let box = owner; box !== front; box = box.parentElement!) {
      const style = getComputedStyle(box);
      if (isPainted(style)) card = box;
      if (/absolute|fixed|sticky/.test(style.position)) return card;
    }
    return undefined;
  }

  const faults: string[] = [];
  const seen: { owner: Element; text: string; lines: DOMRect[] }[] = [];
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
    const under = seen.find(
      (other) =>
        other.lines.some((line) => lines.some((own) => overlap(own, line))) &&
        floatingCardOf(owner)?.contains(other.owner) !== false,
    );
    if (fault) faults.push(`“${text}” ${fault}`);
    else if (under) faults.push(`“${text}” lies over “${under.text}”`);
    const broken = lines.length > 1 && brokenWord(node);
    if (broken) faults.push(`“${broken}” is broken in two`);
    seen.push({ owner, text, lines });
  }
  for (const field of front.querySelectorAll<HTMLInputElement>(
    "input, textarea, select",
  )) {
    const text = clippedIn(field);
    if (text) faults.push(`“${text}” is too long for its field`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}

/** The text on the page that is cut off, spills out of its box, runs off the page, lies over other text or is broken in mid-word. */
export function cutOff(page: Page): Promise<string[]> {
  return page.evaluate(faultsOnPage, FRAMED);
}
