import * as v from "valibot";
import { FASTEST_GOAL, SLOWEST_GOAL } from "../pace/goal";
import { RULES } from "../typing/typing";
import { FORMAT_VERSION } from "./version";

function choice<const Options extends readonly [string, ...string[]]>(
  options: Options,
): v.GenericSchema<unknown, Options[number]> {
  return v.fallback(v.picklist(options), options[0]);
}

const liveFigure = choice(["shown", "hidden"]);

/** A whole theme: its scheme, and a colour for each token. */
export const COLOURS = /^(light|dark)( #[\da-f]{6}){22}$/;

export const LONGEST_DAILY_GOAL = 120;

/** A setting that is missing or damaged takes its first choice, and the others are kept. */
export const settingsFormat = v.object({
  version: v.literal(FORMAT_VERSION),
  /** The interface's language. Left empty, it is the browser's. */
  interface: v.fallback(v.string(), ""),
  theme: choice(["system", "light", "dark", "contrast", "custom"]),
  /** Those of the custom theme in use, and of the one that they made. Only what matches `COLOURS` counts. */
  colours: v.fallback(v.string(), ""),
  ownColours: v.fallback(v.string(), ""),
  textSize: choice(["medium", "small", "large"]),
  font: choice(["usual", "dyslexic"]),
  spacing: choice(["usual", "wide"]),
  caret: choice(["still", "gliding"]),
  caretShape: choice(["outline", "line", "block", "underline"]),
  lines: choice(["three", "one"]),
  liveTime: liveFigure,
  liveSpeed: liveFigure,
  liveAccuracy: liveFigure,
  liveProgress: liveFigure,
  livePace: liveFigure,
  keyboard: choice(["fading", "shown", "hidden"]),
  layout: v.fallback(v.string(), "us"),
  /** The tag of the language typed. Left empty, it is the one that the layout was made for. */
  language: v.fallback(v.string(), ""),
  /** Whether a key types what the computer says, or what is at its place on the layout. */
  keys: choice(["computer", "place"]),
  /** As `core/boards` spells them. An empty one leaves the layout's own board, or the usual fingers. */
  board: v.fallback(v.string(), ""),
  fingers: v.fallback(v.string(), ""),
  hands: choice(["both", "left", "right"]),
  skin: choice(["neutral", "fair", "tan", "brown", "deep"]),
  age: choice(["unsaid", "7-10", "11-13", "14-17", "adult"]),
  /** What an adult came for. "none" is the question waved away. */
  aim: choice(["unsaid", "none", "learn", "speed", "job", "ten-key", "code"]),
  /** The ids of their character and what it wears, parted by spaces. */
  look: v.fallback(v.string(), ""),
  /** The tests that they last chose, as `core/tests/chosen.ts` writes them. */
  tests: v.fallback(v.string(), ""),
  /** The ids of the tags in force, parted by spaces. */
  tags: v.fallback(v.string(), ""),
  indents: choice(["skipped", "typed"]),
  syntax: choice(["coloured", "plain"]),
  sound: choice(["off", "on"]),
  speech: choice(["reader", "voice", "off"]),
  speechBy: choice(["words", "keys"]),
  speechRate: choice(["usual", "slow", "fast"]),
  rule: choice(RULES),
  blur: choice(["pause", "continue"]),
  goal: choice(["adaptive", "fixed", "race", "off"]),
  goalWpm: v.fallback(
    v.pipe(v.number(), v.minValue(SLOWEST_GOAL), v.maxValue(FASTEST_GOAL)),
    30,
  ),
  dailyMinutes: v.fallback(
    v.pipe(v.number(), v.minValue(1), v.maxValue(LONGEST_DAILY_GOAL)),
    10,
  ),
});

export type Settings = v.InferOutput<typeof settingsFormat>;

export type Aim = Exclude<Settings["aim"], "unsaid" | "none">;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsFormat, {
  version: FORMAT_VERSION,
});
