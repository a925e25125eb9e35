import * as v from "valibot";
import { AGE_BANDS } from "../../../core/journey/ages";
import { readOwnId } from "../../../core/layouts/ownId";
import { RULES } from "../../../core/typing/typing";
import { targetsFormat } from "../../assignments/model/assignment";
import { TYPED_LANGUAGES } from "../../../core/layouts/typedLanguages";

function isLayoutId(id: string): boolean {
  return id.startsWith("own-")
    ? readOwnId(id) !== undefined
    : /^[\w()+-]{1,80}$/.test(id);
}

/** What is left out is each pupil's own choice. */
export const classSettingsFormat = v.object({
  targets: targetsFormat,
  rule: v.optional(v.picklist(RULES)),
  layout: v.optional(v.pipe(v.string(), v.check(isLayoutId))),
  /** Left out beside a layout, it is that layout's. */
  language: v.optional(v.picklist(TYPED_LANGUAGES)),
  /** The pupils' computers type another layout, so keys go by where they are. */
  byPlace: v.optional(v.boolean()),
  age: v.optional(v.picklist(AGE_BANDS)),
  hasGames: v.boolean(),
});
export type ClassSettings = v.InferOutput<typeof classSettingsFormat>;

export const USUAL_SETTINGS: ClassSettings = { targets: {}, hasGames: true };

type Targets = ClassSettings["targets"];

export function targetsOver(usual: Targets, own: Targets = {}): Targets {
  const kph = own.kph ?? usual.kph;
  return {
    ...(kph !== undefined && { kph }),
    wpm: own.wpm ?? usual.wpm,
    accuracy: own.accuracy ?? usual.accuracy,
  };
}
