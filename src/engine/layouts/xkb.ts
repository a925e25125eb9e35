import * as v from "valibot";
import type { Layout, Stroke } from "./layout";
import { positionsOf, SHAPES, WRITING_KEYS } from "./shapes";

/** A dead key is written as its accent on this ring, as it is drawn. */
export const DEAD = "◌";

export const layoutFileFormat = v.object({
  name: v.string(),
  shape: v.picklist(SHAPES),
  /** Plain, Shift, AltGr and both. Each has an entry for every writing key, parted by spaces. */
  levels: v.array(v.string()),
});

export type LayoutFile = v.InferOutput<typeof layoutFileFormat>;

/** What a dead key and then Space give. */
const ALONE: Readonly<Record<string, string>> = {
  "\u0300": "`",
  "\u0301": "'",
  "\u0302": "^",
  "\u0303": "~",
  "\u0308": '"',
};

export function fileNameOf(id: string): string {
  return `${id.toLowerCase().replace("(", "-").replace(")", "")}.json`;
}

/** What a dead key and then another input make, if they make one character. */
export function afterDeadKey(
  accent: string,
  input: string,
): string | undefined {
  const mark = accent.slice(DEAD.length);
  const made = input === " " ? ALONE[mark] : (input + mark).normalize();
  return made?.length === 1 ? made : undefined;
}

type Way = readonly [input: string, stroke: Stroke];

/** Each dead key of some ways, followed by each letter of others. */
function accented(accents: readonly Way[], letters: readonly Way[]): Way[] {
  return accents
    .filter(([input]) => input.startsWith(DEAD))
    .flatMap(([accent, first]) =>
      letters.flatMap(([letter, stroke]): Way[] => {
        const made = afterDeadKey(accent, letter);
        return made ? [[made, { ...stroke, first }]] : [];
      }),
    );
}

export function layoutFrom(
  id: string,
  { name, shape, levels }: LayoutFile,
): Layout {
  const positions = positionsOf(shape, levels.length > 2);
  const at = new Map(positions.map((position) => [position.code, position]));
  const inputs = levels.map((level) => level.split(" "));
  const [plain = [], shifted = [], third = [], fourth = []] = inputs.map(
    (level, index) =>
      WRITING_KEYS.flatMap((code, place): Way[] => {
        const [key, input] = [at.get(code), level[place]];
        if (!key || !input) return [];
        const shift =
          index % 2 === 1 &&
          at.get(key.finger.hand === "left" ? "ShiftRight" : "ShiftLeft");
        const altGr = index > 1 && at.get("AltRight");
        return [
          [input, { key, ...(shift && { shift }), ...(altGr && { altGr }) }],
        ];
      }),
  );
  const [easy, hard] = [
    [...plain, ...shifted],
    [...third, ...fourth],
  ];
  const space = positions
    .filter(({ code }) => code === "Space")
    .map((key): Way => [" ", { key }]);
  // Earlier ways are likelier to be the same on Windows and macOS, and so win.
  const ways = [
    ...accented(easy, easy),
    ...third,
    ...accented(easy, space),
    ...fourth,
    ...accented(hard, [...easy, ...space]),
  ];

  const keys = WRITING_KEYS.flatMap((code, place) =>
    at.has(code)
      ? [[code, [inputs[0]?.[place] ?? "", inputs[1]?.[place] ?? ""]] as const]
      : [],
  );
  return {
    id,
    name,
    positions,
    keys: Object.fromEntries(keys),
    longerWays: new Map(ways.toReversed()),
  };
}
