import { select, t } from "@lingui/core/macro";
import {
  pressesOf,
  type Layer,
  type Layout,
  type Stroke,
} from "../../core/layouts/layout";
import type { Finger } from "../../core/layouts/positions";
import { listOf } from "../../i18n/phrases";

export function fingerInWords({ hand, name: finger }: Finger): string {
  if (finger === "thumb") return t`your thumb`;
  return hand === "left"
    ? select(finger, {
        index: "your left index finger",
        middle: "your left middle finger",
        ring: "your left ring finger",
        other: "your left little finger",
      })
    : select(finger, {
        index: "your right index finger",
        middle: "your right middle finger",
        ring: "your right ring finger",
        other: "your right little finger",
      });
}

/** Where it matters which thumb. */
export function digitInWords(finger: Finger): string {
  if (finger.name !== "thumb") return fingerInWords(finger);
  return finger.hand === "left" ? t`your left thumb` : t`your right thumb`;
}

export function layerInWords({ held }: Layer): string {
  return listOf(
    held.map(
      ({ legend, finger }) =>
        t`the layer key ${{ name: legend?.[0] ?? "" }} with ${{ finger: digitInWords(finger) }}`,
    ),
  );
}

/** The middle of every board, in widths of a key. */
const MIDDLE = 7.5;

function modifiersInWords({ shift, altGr }: Stroke): string | undefined {
  if (!shift) return altGr && t`AltGr`;
  if (shift.left < MIDDLE)
    return altGr ? t`AltGr and the left Shift` : t`the left Shift`;
  return altGr ? t`AltGr and the right Shift` : t`the right Shift`;
}

/** "your left index finger, holding the right Shift". One hand taps Shift first, with Sticky Keys. */
function pressInWords(press: Stroke, layout: Layout): string {
  const inWords = layout.layers ? digitInWords : fingerInWords;
  const finger = inWords(press.key.finger);
  const held = [
    modifiersInWords(press),
    press.layer && layerInWords(press.layer),
  ].filter((words) => words !== undefined);
  if (held.length === 0) return finger;
  const modifiers = listOf(held);
  return layout.oneHand
    ? t`${finger}, after tapping ${modifiers}`
    : t`${finger}, holding ${modifiers}`;
}

export function strokeInWords(stroke: Stroke, layout: Layout): string {
  const [first = "", second, third, fourth] = pressesOf(stroke).map((press) =>
    pressInWords(press, layout),
  );
  if (second === undefined) return first;
  if (third === undefined) return t`two keys: first ${first}, then ${second}`;
  return fourth === undefined
    ? t`three keys: first ${first}, then ${second}, then ${third}`
    : t`four keys: first ${first}, then ${second}, then ${third}, then ${fourth}`;
}
