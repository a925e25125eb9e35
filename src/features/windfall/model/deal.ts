import { isWanted } from "../../../core/courses/corpus";
import { shuffled } from "../../../core/random";
import { keyPool, type Supplies } from "../../arcade/model/deal";

/** Apples fall from left to right, and then from the left again. */
export const COLUMNS = 6;
export const IN_THE_AIR = 4;
/** No unwanted string is longer. */
const LOOK_BACK = 8;

/** What the last few keys may be read as: in the order typed, and across the screen. */
function readingsOf(keys: readonly string[]): string[] {
  const across = Array.from({ length: IN_THE_AIR }, (_, before) =>
    keys
      .slice(-before - 1)
      .map((key, at, { length }) => ({
        key,
        column: (keys.length - length + at) % COLUMNS,
      }))
      .sort((a, b) => a.column - b.column)
      .map(({ key }) => key)
      .join(""),
  );
  return [keys.slice(-LOOK_BACK).join(""), ...across];
}

/** Each is drawn afresh, since keys that took turns could be drummed out blind. */
export function dealApples(supplies: Supplies): string[] {
  const { length, corpus, random } = supplies;
  const pool = keyPool(supplies);
  const keys: string[] = [];
  const mayFollow = (key: string): boolean =>
    readingsOf([...keys, key]).every((read) => isWanted(read, corpus.unwanted));
  for (let draw = 0; keys.length < length && draw < 3 * length; draw++) {
    const key = shuffled(random, pool).find(mayFollow);
    // With very few keys, every one may spell something unwanted from here.
    if (key === undefined) keys.splice(-IN_THE_AIR);
    else keys.push(key);
  }
  return keys;
}
