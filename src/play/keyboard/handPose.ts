import type { Position } from "../../core/layouts/positions";

/* Measures are in key widths. The left hand is described, and the right is its mirror image. */

export type Point = readonly [x: number, y: number];

/** Where a finger leaves the palm, the centre of its tip, and its half width. */
export type Digit = readonly [root: Point, tip: Point, radius: number];

export interface Pose {
  /** How far the palm is from where it rests. */
  readonly moved: Point;
  /** From the little finger to the thumb. */
  readonly digits: readonly Digit[];
  /** The index of the one that presses, or -1. */
  readonly pressing: number;
}

/** Rows are foreshortened, as a typist sees them, which leaves room for the hands. */
export const ROW_HEIGHT = 0.8;
export const MIRROR_AT = 6.75;

const NAMES: readonly unknown[] = [
  "little",
  "ring",
  "middle",
  "index",
  "thumb",
];
const AT_REST: readonly Digit[] = [
  [[2.28, 3.88], [2.25, 2.5], 0.33],
  [[3.02, 3.88], [3.25, 2.43], 0.375],
  [[3.83, 3.92], [4.25, 2.42], 0.39],
  [[4.63, 4.05], [5.25, 2.46], 0.385],
  [[5.22, 5], [5.95, 3.92], 0.43],
];

/** What is left of a distance once the joints have taken up their slack. */
function beyond(distance: number, slack: number): number {
  return distance - Math.max(-slack, Math.min(slack, distance));
}

function reachFor(key: Position, [x, y]: Point, inwards: number): Point {
  // A wide key is pressed at its near end, and every key low down, so that its label stays in view.
  const inset = Math.min(key.width / 2, 0.6);
  const across = key.left + (key.left < MIRROR_AT ? key.width - inset : inset);
  return [
    (key.finger.hand === "left" ? across : 2 * MIRROR_AT - across) -
      inwards -
      x,
    (key.row + (key.height ?? 1)) * ROW_HEIGHT + 0.05 - y,
  ];
}

/** A hand on the home row, `inwards` of its usual place, or with one finger on `key`. */
export function handPose(key: Position | undefined, inwards: number): Pose {
  const pressing = NAMES.indexOf(key?.finger.name);
  const home = AT_REST[pressing]?.[1];
  // A space bar is already under the thumb.
  const reach: Point =
    key && home && (key.code !== "Space" || key.width < 2)
      ? reachFor(key, home, inwards)
      : [0, 0];
  // A finger's own key changes nothing, so that the hand need not be drawn again.
  const [x, y] = Math.hypot(...reach) < 0.2 ? [0, 0] : reach;
  // Only an outer finger has room to spread, and only outwards.
  const spreads = pressing === (x < 0 ? 0 : 3);
  const moved: Point = [
    beyond(x, spreads ? 0.4 : 0.1),
    beyond(y, pressing ? 0.3 : 0.15),
  ];
  const digits = AT_REST.map(([root, tip, radius], index): Digit => {
    // The others stay as near home as they can, but make way.
    const isInTheWay = (index - pressing) * x > 0 && index < 4;
    const [dx, dy] =
      index === pressing
        ? [x, y]
        : [
            beyond(moved[0], isInTheWay ? 0 : 0.2),
            beyond(moved[1], index > 3 ? 0 : y < 0 ? 0.25 : 0.15),
          ];
    return [
      [root[0] + moved[0], root[1] + moved[1]],
      [tip[0] + dx, tip[1] + dy],
      radius,
    ];
  });
  return { moved, digits, pressing };
}
