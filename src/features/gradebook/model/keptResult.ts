import * as v from "valibot";
import { dayNumber } from "../../../core/days";
import { day, edits, owned, restored } from "../../../core/history/fields";
import type { Format } from "../../../core/history/read";
import { laterChoices } from "../../../core/records/choices";
import { greater } from "../../../core/records/order";
import type { Envelope } from "./envelope";
import { markFormat, type Mark } from "../../assignments/model/mark";
import { resultIdOf } from "./resultId";

export const RESULT_VERSION = 2;

/** The class of a room's result that the teacher has not yet added. */
export const NO_CLASS = "";

const version2 = v.object({
  ...owned,
  version: v.literal(RESULT_VERSION),
  /** As it came, for the replay. */
  seal: v.string(),
  mark: markFormat,
  /** What the form or the mail that brought it says. */
  envelope: v.optional(
    v.object({
      name: v.optional(v.string()),
      email: v.optional(v.string()),
      day: v.optional(day),
    }),
  ),
  /** The resume code of each time that it was handed in. */
  codes: v.array(v.string()),
  /** Without a pupil, its name decides. */
  filing: v.object({ class: v.string(), pupil: v.optional(v.string()) }),
  edits,
  restored,
});

export type KeptResult = v.InferOutput<typeof version2>;
export type Filing = KeptResult["filing"];

export interface Received {
  readonly seal: string;
  readonly mark: Mark;
  readonly envelope?: Envelope;
}

export function keptResultOf(
  { seal, mark, envelope }: Received,
  filing: Filing,
  profile: string,
): KeptResult {
  const codes = mark.code ? [mark.code] : [];
  const id = resultIdOf(mark);
  return {
    version: RESULT_VERSION,
    id,
    profile,
    seal,
    mark,
    envelope,
    codes,
    filing,
  };
}

export const keptResultFormat: Format<KeptResult> = v.union([
  version2,
  v.pipe(
    v.object({
      ...owned,
      class: v.string(),
      seal: v.string(),
      mark: markFormat,
    }),
    v.transform((first) =>
      keptResultOf(first, { class: first.class }, first.profile),
    ),
  ),
]);

/** As the teacher's own choice, which outranks wherever an older copy has it. */
export function filed(result: KeptResult, filing: Filing): KeptResult {
  return {
    ...result,
    filing,
    edits: { filing: (result.edits?.filing ?? 0) + 1 },
  };
}

type Work = Pick<KeptResult, "seal" | "mark">;

function workOf({ seal, mark }: KeptResult): Work {
  return { seal, mark: { ...mark, day: "" } };
}

function fullness({ mark }: Work): number[] {
  const { done, tally, games, isSpoiled, hasReplay, tries, brief } = mark;
  // Work that was handed in under two versions is held to the kinder.
  const kindness = [
    -(brief.targets.wpm ?? 0),
    -(brief.targets.accuracy ?? 0),
    -(brief.targets.kph ?? 0),
    dayNumber(brief.due ?? "9999-12-31"),
  ];
  const attempts = tally.attempts + (games?.attempts ?? 0);
  return [
    done,
    attempts,
    Number(!isSpoiled),
    Number(hasReplay),
    ...kindness,
    tries,
  ];
}

/** The fullest copy, as of the first day on which any was handed in. */
export function mergeResults(one: KeptResult, other: KeptResult): KeptResult {
  const { seal, mark } = greater(workOf(one), workOf(other), fullness);
  const [first = ""] = [one.mark.day, other.mark.day].sort();
  return {
    ...one,
    ...laterChoices(one, other, ["filing"]),
    seal,
    mark: { ...mark, day: first },
    envelope: greater(one.envelope, other.envelope, (envelope) => [
      Number(envelope !== undefined),
      -Number(envelope?.day?.replaceAll("-", "") ?? 99_999_999),
    ]),
    codes: [...new Set([...one.codes, ...other.codes])].sort(),
  };
}
