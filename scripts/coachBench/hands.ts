const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const FINGER_OF_COLUMN = [0, 1, 2, 3, 3, 4, 4, 5, 6, 7];
const HOME_ROW = 1;

interface Place {
  readonly row: number;
  /** From 0, the left little finger, to 7, the right one. */
  readonly finger: number;
}

function placeOf(key: string): Place {
  for (const [row, keys] of ROWS.entries()) {
    const finger = FINGER_OF_COLUMN[keys.indexOf(key)];
    if (finger !== undefined) return { row, finger };
  }
  // Most other characters are a reach for the right little finger.
  return { row: 0, finger: 7 };
}

/** How hard a key is to find on QWERTY, where a home key is 1. */
export function reachOf(key: string): number {
  if (key === " ") return 0.3;
  return placeOf(key).row === HOME_ROW ? 1 : 1.25;
}

interface Movement {
  /** Pairs of one family use the same fingers in the same order. */
  readonly family: string;
  /** Milliseconds that the movement adds before it is practised. */
  readonly cost: number;
}

export function movementOf(pair: string): Movement {
  const [first = " ", second = " "] = Array.from(pair);
  const from = placeOf(first);
  const to = placeOf(second);
  if (second === " ") return { family: `${from.finger} `, cost: 50 };
  if (first === " ") return { family: ` ${to.finger}`, cost: 130 };
  const family = `${from.finger}${to.finger}`;
  const rows = Math.abs(from.row - to.row);
  if (first === second) return { family: "repeat", cost: 50 };
  if (from.finger === to.finger) return { family, cost: 200 + 45 * rows };
  const sameHand = from.finger < 4 === to.finger < 4;
  return { family, cost: sameHand ? 120 + 40 * rows : 80 };
}
