import { inputsOf } from "./inputs";
import { strokeFor, type Layout, type Stroke } from "./layout";
import {
  positionOf,
  HOME_KEYS,
  type FingerName,
  type Hand,
  type Position,
} from "./positions";

/** How far each row is set off from the number row, so that R, F and V make one column. */
const STAGGER: readonly number[] = [0, 0.5, 0.75, 1.25];

const FINGERS_FROM_THE_LEFT: Readonly<Record<Hand, readonly FingerName[]>> = {
  left: ["little", "ring", "middle", "index"],
  right: ["index", "middle", "ring", "little"],
};

/** The leftmost key that one hand rests on. Dvorak's right-handed layout is built around G H J K. */
function firstHomeKey({ id }: Layout): Position {
  return positionOf(id === "us(dvorak-r)" ? "KeyG" : "KeyF");
}

/** A key's column, counted from the leftmost home key. Home is 0 to 3. */
export function columnOf(layout: Layout, key: Position): number {
  const slanted = ({ left, row }: Position): number =>
    left - (STAGGER[row] ?? 0);
  return Math.round(slanted(key) - slanted(firstHomeKey(layout)));
}

/** The two inner fingers have a column each. The outer two have all that lies on their side. */
function fingerFor(layout: Layout, hand: Hand, key: Position): FingerName {
  // AltGr is under a left hand's thumb, and a right hand's little finger.
  if (key.code === "Space" || (key.code === "AltRight" && hand === "left"))
    return "thumb";
  const fingers = FINGERS_FROM_THE_LEFT[hand];
  const column = Math.min(Math.max(columnOf(layout, key), 0), 3);
  return fingers[column] ?? "index";
}

/** The nearer Shift, which can be held within one hand's span where Sticky Keys is off. */
export function shiftSideFor(layout: Layout, key: Position): Hand {
  return columnOf(layout, key) < 2 ? "left" : "right";
}

/** The same keys, fingered for one hand that rests in the middle of the keyboard. */
export function forOneHand(layout: Layout, hand: Hand): Layout {
  const refingered = (key: Position): Position => ({
    ...key,
    finger: { hand, name: fingerFor(layout, hand, key) },
  });
  const positions = layout.positions.map(refingered);
  function restroked({ key, shift, altGr, first }: Stroke): Stroke {
    const shiftCode =
      shiftSideFor(layout, key) === "left" ? "ShiftLeft" : "ShiftRight";
    return {
      key: refingered(key),
      shift: shift && positions.find(({ code }) => code === shiftCode),
      altGr: altGr && refingered(altGr),
      first: first && restroked(first),
    };
  }
  const strokes = inputsOf(layout).flatMap((input): [string, Stroke][] => {
    const stroke = strokeFor(layout, input);
    return stroke ? [[input, restroked(stroke)]] : [];
  });
  const usualFirstKey = HOME_KEYS[hand][hand === "left" ? "little" : "index"];
  const inwards = Math.abs(
    firstHomeKey(layout).left - positionOf(usualFirstKey).left,
  );
  return {
    ...layout,
    positions,
    strokes: new Map(strokes),
    oneHand: { side: hand, inwards },
  };
}

/** The key that a finger comes back to. */
export function homeKeyOf(
  layout: Layout,
  { finger: { hand, name } }: Position,
): string | undefined {
  if (layout.oneHand === undefined || name === "thumb")
    return HOME_KEYS[hand][name];
  const column = FINGERS_FROM_THE_LEFT[hand].indexOf(name);
  return keyAt(layout, firstHomeKey(layout).row, column)?.code;
}

export function keyAt(
  layout: Layout,
  row: number,
  column: number,
): Position | undefined {
  return layout.positions.find(
    (key) => key.row === row && columnOf(layout, key) === column,
  );
}
