import * as v from "valibot";
import { namedFormat } from "../records/named";

/** No link that Keystride writes comes near it. */
export const LONGEST_QUERY = 1000;

export const presetFormat = v.object({
  ...namedFormat.entries,
  /** What follows `#/test?`. Only the test's own screen reads it. */
  query: v.string(),
  /** The ids of the tags that it puts in force, parted by spaces. Left out, it leaves them as they are. */
  tags: v.optional(v.string()),
});

export type Preset = v.InferOutput<typeof presetFormat>;
