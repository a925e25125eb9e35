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
export function strokeInWords({ key, shift, altGr, first }: Stroke): string {
  const held = [altGr && "AltGr", shift && `the ${shift.finger.hand} Shift`]
    .filter(Boolean)
    .join(" and ");
  const press = `your ${fingerName(key.finger)}${held && `, holding ${held}`}`;
  return first
    ? `two keys: first ${strokeInWords(first)}, then ${press}`
    : press;
}

export function quotedKey(input: string): string {
  return UNPRINTED[input] ?? `“${input}”`;
}
