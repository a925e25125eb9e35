import { strokeFor, type Layout } from "../layouts/layout";
import { toPassage } from "../typing/passage";
import type { LessonOutline, UnitOutline } from "./course";

/* The course of any layout. Resume codes name its lessons by their order, so that must not change. */

const ROWS = [
  {
    id: "home",
    title: "The home row",
    summary: "Sit well, and learn the keys where your fingers rest.",
    tip: "Keep your eyes on the screen. If you get lost, feel for the two bumps.",
    pairs:
      "KeyF KeyJ,KeyD KeyK,KeyS KeyL,KeyA Semicolon,KeyG KeyH,Quote Backslash",
  },
  {
    id: "top",
    title: "The top row",
    summary: "Reach up, and come home again.",
    tip: "Only the finger moves. Let it come back to rest.",
    pairs:
      "KeyE KeyI,KeyR KeyU,KeyT KeyY,KeyW KeyO,KeyQ KeyP,BracketLeft BracketRight",
  },
  {
    id: "bottom",
    title: "The bottom row",
    summary: "Curl down, and come home again.",
    tip: "Curl the finger in, and keep your wrist still.",
    pairs: "KeyV KeyM,KeyB KeyN,KeyC Comma,KeyX Period,KeyZ Slash",
  },
] as const;

/** Signs that Unicode counts as letters, and keys such as Arabic's lam-alef, which types two. */
const NOT_A_LETTER = /[µºª\ufb50-\ufeff]/;

function isWritten(input: string): boolean {
  return (
    !NOT_A_LETTER.test(input) &&
    /^[\p{L}\p{M}]$/u.test(input) &&
    toPassage(input).text === input
  );
}

function inGroups(inputs: readonly string[], size: number): string[][] {
  return Array.from({ length: Math.ceil(inputs.length / size) }, (_, index) =>
    inputs.slice(index * size, (index + 1) * size),
  );
}

/** `accented` are the letters of its language that may need a dead key or AltGr. */
export function outlineFor(layout: Layout, accented: string): UnitOutline[] {
  const taught = new Set<string>();
  const units: UnitOutline[] = [];

  function addUnit(
    id: string,
    unit: Pick<UnitOutline, "title" | "summary">,
    tip: string,
    groups: readonly (readonly string[])[],
  ): void {
    const lessons: LessonOutline[] = [];
    for (const group of groups) {
      const fresh = [...new Set(group)].filter(
        (input) => !taught.has(input) && strokeFor(layout, input),
      );
      if (fresh.length === 0) continue;
      const isFirst = taught.size === 0;
      for (const input of fresh) taught.add(input);
      const shown = fresh.map((input) => input.replace(/\p{M}/u, "◌$&"));
      const literal = fresh.map((input) => `=${input}`);
      lessons.push({
        id: `${id}-${lessons.length + 1}`,
        title:
          fresh.length > 5
            ? `Keys ${shown.slice(0, 4).join(" ")} and more`
            : `${fresh.length > 1 ? "Keys" : "The key"} ${shown.join(" ")}`,
        tip: isFirst
          ? "Feel for the two keys with a small bump. Your index fingers rest there."
          : tip,
        teaches: isFirst ? [...literal, "Space"] : literal,
        finds: fresh.length > 5 ? literal.slice(0, 2) : undefined,
        showsPosture: isFirst,
        exercise: { kind: "keys" },
      });
    }
    if (lessons.length > 1)
      lessons.push({
        id: `${id}-all`,
        title: `${unit.title}, together`,
        tip: "Go evenly, and no faster than you can be right.",
        reviews: true,
        exercise: { kind: "keys" },
      });
    const step = Math.min(units.length, 4);
    if (lessons.length > 0)
      units.push({
        ...unit,
        length: 70 + 15 * step,
        goalWpm: 12 + 2 * step,
        isUnpaced: step < 3,
        lessons,
      });
  }

  const onLevel = (level: 0 | 1): string[] =>
    Object.values(layout.keys)
      .map((inputs) => inputs[level])
      .filter(isWritten);
  for (const { id, tip, pairs, ...unit } of ROWS) {
    const groups = pairs.split(",").map((pair) =>
      pair
        .split(" ")
        .map((code) => layout.keys[code]?.[0] ?? "")
        .filter(isWritten),
    );
    addUnit(id, { title: unit.title, summary: unit.summary }, tip, groups);
  }
  const left = (inputs: readonly string[]): string[] =>
    inputs.filter((input) => !taught.has(input));
  addUnit(
    "far",
    {
      title: "The far letters",
      summary: "The letters at the keyboard’s edges.",
    },
    "Keep one finger at home, to find your way back.",
    inGroups(left(onLevel(0)), 2),
  );

  // Hebrew has Latin capitals there on Linux and Windows, but they are no part of its alphabet.
  const isStray = (input: string): boolean =>
    /[A-Z]/.test(input) && !strokeFor(layout, input.toLowerCase());
  const shifted = left(onLevel(1)).filter((input) => !isStray(input));
  const capitals = shifted.filter((input) => /\p{Lu}/u.test(input));
  const byHand = ["right", "left"].map((hand) =>
    capitals.filter(
      (input) => strokeFor(layout, input)?.key.finger.hand === hand,
    ),
  );
  const others = inGroups(
    shifted.filter((input) => !capitals.includes(input)),
    4,
  );
  addUnit(
    "shift",
    { title: "Shift", summary: "The letters on the upper level." },
    "Hold Shift with the hand that is not typing the letter.",
    [...byHand, ...others],
  );
  addUnit(
    "accents",
    { title: "Accents", summary: "Letters that take two keys." },
    "An accent key shows nothing until you press its letter. AltGr is held down, like Shift.",
    inGroups(left(Array.from(accented)), 3),
  );
  addUnit(
    "marks",
    { title: "Punctuation", summary: "The marks that sentences need." },
    "Reach for the mark, and come straight home.",
    [".,", "?!", `'"`, "-:", "();"].map((marks) => Array.from(marks)),
  );
  addUnit(
    "numbers",
    { title: "Numbers", summary: "The longest reaches." },
    "Keep one finger of each hand at home.",
    ["47", "56", "38", "29", "10"].map((digits) => Array.from(digits)),
  );
  return units;
}
