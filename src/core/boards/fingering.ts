import type { Finger, Position } from "../layouts/positions";

/** From left to right. A fingering spells each by its place here. */
export const FINGERS: readonly Finger[] = [
  { hand: "left", name: "little" },
  { hand: "left", name: "ring" },
  { hand: "left", name: "middle" },
  { hand: "left", name: "index" },
  { hand: "left", name: "thumb" },
  { hand: "right", name: "thumb" },
  { hand: "right", name: "index" },
  { hand: "right", name: "middle" },
  { hand: "right", name: "ring" },
  { hand: "right", name: "little" },
];

/*
 * A fingering lists the keys that differ from the usual, as in `KeyC.3-KeyX.2`. A matrix board's
 * keys have names of their own, so a change made for staggered rows waits there for one's return.
 */

const ANGLE_MOD = "KeyC.3-KeyX.2-KeyZ.1";
const ENTRY = /^([A-Za-z\d]{2,13})\.(\d)$/;
const ON_A_MATRIX = /^r\d/;
const MOST_ENTRIES = 200;

type Entry = readonly [spot: string, finger: number];
export type Preset = "usual" | "angle";

function entriesOf(fingers: string = ""): Entry[] {
  return fingers.split("-", MOST_ENTRIES).flatMap((entry): Entry[] => {
    const [, spot, finger] = ENTRY.exec(entry) ?? [];
    return spot ? [[spot, Number(finger)]] : [];
  });
}

function spelled(entries: readonly Entry[]): string {
  return [...new Map(entries)]
    .map((entry) => entry.join("."))
    .sort()
    .join("-");
}

function entriesFor(fingers: string, onMatrix: boolean): Entry[] {
  return entriesOf(fingers).filter(
    ([spot]) => ON_A_MATRIX.test(spot) === onMatrix,
  );
}

export function isFingering(fingers: string): boolean {
  return spelled(entriesOf(fingers)) === fingers;
}

export function spotOf({ spot, code }: Position): string {
  return spot ?? code;
}

export function numberOf({ hand, name }: Finger): number {
  return FINGERS.findIndex((one) => one.hand === hand && one.name === name);
}

export function refingered(
  positions: readonly Position[],
  fingers: string,
): Position[] {
  const changes = new Map(entriesOf(fingers));
  return positions.map((key) => ({
    ...key,
    finger: FINGERS[changes.get(spotOf(key)) ?? -1] ?? key.finger,
  }));
}

/** `usual` is the key with its usual finger. */
export function withFinger(
  fingers: string,
  usual: Position,
  finger: number,
): string {
  const spot = spotOf(usual);
  const others = entriesOf(fingers).filter(([other]) => other !== spot);
  return spelled(
    finger === numberOf(usual.finger) ? others : [...others, [spot, finger]],
  );
}

export function presetOf(fingers: string, onMatrix: boolean): Preset | "own" {
  const changes = spelled(entriesFor(fingers, onMatrix));
  if (changes === "") return "usual";
  return changes === ANGLE_MOD ? "angle" : "own";
}

export function withPreset(
  fingers: string,
  onMatrix: boolean,
  preset: Preset,
): string {
  return spelled([
    ...entriesFor(fingers, !onMatrix),
    ...entriesOf(preset === "angle" ? ANGLE_MOD : ""),
  ]);
}

/** Takes what `other` says of one kind of board, if anything, and keeps the other kind's. */
export function withFingersOf(
  fingers: string,
  onMatrix: boolean,
  other: string,
): string {
  const taken = entriesFor(other, onMatrix);
  return taken.length === 0
    ? fingers
    : spelled([...entriesFor(fingers, !onMatrix), ...taken]);
}
