import type { Layout, Stroke } from "../../engine/layouts/layout";
import type { Finger } from "../../engine/layouts/positions";

function fingerName({ hand, name }: Finger): string {
  return name === "thumb" ? "thumb" : `${hand} ${name} finger`;
}

/** "your left index finger, holding the right Shift". One hand taps Shift first, with Sticky Keys. */
export function strokeInWords(stroke: Stroke, layout: Layout): string {
  const { key, shift, altGr, first } = stroke;
  const side = shift?.code === "ShiftLeft" ? "left" : "right";
  const modifiers = [altGr && "AltGr", shift && `the ${side} Shift`]
    .filter(Boolean)
    .join(" and ");
  const how = layout.oneHand ? "after tapping" : "holding";
  const press = `your ${fingerName(key.finger)}${modifiers && `, ${how} ${modifiers}`}`;
  return first
    ? `two keys: first ${strokeInWords(first, layout)}, then ${press}`
    : press;
}
