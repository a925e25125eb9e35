import * as v from "valibot";
import type { Layout } from "./layout";
import { positionsOf, SHAPES, WRITING_KEYS } from "./shapes";
import { longerWaysOf, printedWays, waysOn } from "./ways";
import { homeLanguageOf } from "./language";

export const layoutFileFormat = v.object({
  name: v.string(),
  shape: v.picklist(SHAPES),
  /** Plain, Shift, AltGr and both. Each has an entry for every writing key, parted by spaces. */
  levels: v.array(v.string()),
  /** By level, where the space bar also types a joiner. */
  space: v.optional(v.array(v.string())),
  /** Which press to teach, such as `AltGr+Shift+KeyE`, for a character that is in several places. */
  printed: v.optional(v.record(v.string(), v.string())),
});

export type LayoutFile = v.InferOutput<typeof layoutFileFormat>;

export function fileNameOf(id: string): string {
  return `${id.toLowerCase().replace("(", "-").replace(")", "")}.json`;
}

export function layoutFrom(
  id: string,
  { name, shape, levels, space = [], printed = {} }: LayoutFile,
): Layout {
  const positions = positionsOf(shape, levels.length > 2);
  const inputs = levels.map((level) => level.split(" "));
  const rows = WRITING_KEYS.map(
    (code, place) => [code, inputs.map((level) => level[place] ?? "")] as const,
  ).filter(([code]) => positions.some((key) => key.code === code));
  const ways = waysOn(positions, [...rows, ["Space", space]]);

  return {
    id,
    name,
    homeTag: homeLanguageOf({ name }),
    positions,
    keys: Object.fromEntries(
      rows.map(([code, [plain = "", shifted = ""]]) => [
        code,
        [plain, shifted],
      ]),
    ),
    otherLevels: Object.fromEntries<readonly string[]>([
      ...rows.map(([code, all]) => [code, ["", "", ...all.slice(2)]] as const),
      ["Space", space] as const,
    ]),
    longerWays: new Map(longerWaysOf(ways).toReversed()),
    printed: new Map(printedWays(ways, printed)),
  };
}
