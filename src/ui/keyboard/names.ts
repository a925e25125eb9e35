import type { Stroke } from "../../engine/layouts/layout";
import type { Finger } from "../../engine/layouts/positions";

const UNPRINTED: Readonly<Record<string, string>> = {
  " ": "Space",
  "\n": "Enter",
  "\u200c": "the half-space",
};

export function keyName(input: string): string {
  return UNPRINTED[input] ?? input;
}

function fingerName({ hand, name }: Finger): string {
  return name === "thumb" ? "thumb" : `${hand} ${name} finger`;
}

/** "your left index finger, holding the right Shift" */
export function strokeInWords({ key, shift }: Stroke): string {
  const holding =
    shift === undefined ? "" : `, holding the ${shift.finger.hand} Shift`;
  return `your ${fingerName(key.finger)}${holding}`;
}

export function quotedKey(input: string): string {
  return UNPRINTED[input] ?? `“${input}”`;
}
