import type { TypingState } from "../typing/typing";
import type { Hand, Position } from "./positions";

export interface Layout {
  /** Its XKB name, or for one that someone made, its `ownIdOf`. */
  readonly id: string;
  readonly name: string;
  /** Set on any that is not XKB's. One of XKB's has its language at the start of its name. */
  readonly arranged?: { readonly language: string };
  /** The tag of the language that is typed on it, where that is not the one that it was made for. */
  readonly language?: string;
  /** For an accented letter that it lacks, the plain one that will do. */
  readonly bare?: ReadonlyMap<string, string>;
  /** Its `homeLanguageOf`, for the first script, which has no room for that table. */
  readonly homeTag?: string;
  /** What a key then counts as. An empty input is let pass. */
  readonly inputFor?: (state: TypingState, key: string) => string;
  readonly positions: readonly Position[];
  /** What needs AltGr or a dead key. */
  readonly longerWays?: ReadonlyMap<string, Stroke>;
  /** Of a character that is in several places, the one printed on the country's keyboard. */
  readonly printed?: ReadonlyMap<string, Stroke>;
  /** What each position types, alone and with Shift. */
  readonly keys: Readonly<
    Record<string, readonly [plain: string, shifted: string]>
  >;
  /** What a position types that `keys` does not say, by level: plain, Shift, AltGr and both. */
  readonly otherLevels?: Readonly<Record<string, readonly string[]>>;
  /** Set where its fingering is for one hand. */
  readonly oneHand?: {
    readonly side: Hand;
    /** How many keys from its usual home the hand rests. */
    readonly inwards: number;
  };
  /** Every stroke, where a board or a fingering has changed them. */
  readonly strokes?: ReadonlyMap<string, Stroke>;
  /** The layout as it was before it was put on someone's board. */
  readonly origin?: Layout;
  /** The keymap that it was read from, as `spellKeymap` writes one. */
  readonly keymap?: string;
  /** These two are set on a matrix board. The hands rest this far from their usual places. */
  readonly inwards?: Readonly<Record<Hand, number>>;
  readonly layers?: readonly Layer[];
}

/** What a board becomes while some of its keys are held. */
export interface Layer {
  readonly number: number;
  readonly held: readonly Position[];
  readonly positions: readonly Position[];
}

/** How to make one input. */
export interface Stroke {
  readonly key: Position;
  /** The Shift to hold: the other hand's, where there are two. */
  readonly shift?: Position;
  readonly altGr?: Position;
  readonly layer?: Layer;
  /** The dead key to press before it, which may itself follow another. */
  readonly first?: Stroke;
}

/** `us@fr` is French on the US layout. Courses, coaches and bests are stored under such ids, so the form must not change. */
export function idInLanguage(id: string, language: string | undefined): string {
  return language ? `${id}@${language}` : id;
}

const ON_EVERY_LAYOUT: Readonly<Record<string, string>> = {
  " ": "Space",
  "\n": "Enter",
  Backspace: "Backspace",
};

const strokesByLayout = new WeakMap<Layout, ReadonlyMap<string, Stroke>>();

/** Of several ways to make an input, the best is set last: the printed one, or else the simplest. */
function strokesOf({
  positions,
  keys,
  longerWays,
  printed = new Map(),
}: Layout): Map<string, Stroke> {
  const strokes = new Map(longerWays);
  const at = (code: string): Position | undefined =>
    positions.find((position) => position.code === code);
  for (const key of positions) {
    const shift = at(key.finger.hand === "left" ? "ShiftRight" : "ShiftLeft");
    strokes.set(keys[key.code]?.[1] ?? "", { key, shift });
  }
  for (const key of positions) {
    strokes.set(fixedInputAt(key.code) ?? keys[key.code]?.[0] ?? "", { key });
  }
  strokes.delete("");
  return new Map([...strokes, ...printed]);
}

/** In the order that they are pressed. */
export function pressesOf(stroke: Stroke | undefined): Stroke[] {
  return stroke ? [...pressesOf(stroke.first), stroke] : [];
}

function fixedInputAt(code: string): string | undefined {
  return Object.keys(ON_EVERY_LAYOUT).find(
    (input) => ON_EVERY_LAYOUT[input] === code,
  );
}

export function strokeFor(layout: Layout, input: string): Stroke | undefined {
  const strokes =
    layout.strokes ?? strokesByLayout.get(layout) ?? strokesOf(layout);
  strokesByLayout.set(layout, strokes);
  return strokes.get(input);
}

/** What a key types. `key` is a position's code, with `Shift+` before it for the upper level. */
export function inputAt(layout: Layout, key: string): string | undefined {
  const code = key.replace("Shift+", "");
  return fixedInputAt(code) ?? layout.keys[code]?.[code === key ? 0 : 1];
}

/** What is written on the key for an input, at the level that makes it. */
export function capFor(layout: Layout, input: string): string | undefined {
  const { key, shift, altGr, first, layer } = strokeFor(layout, input) ?? {};
  return (altGr ?? first ?? layer)
    ? input
    : layout.keys[key?.code ?? ""]?.[shift ? 1 : 0];
}
