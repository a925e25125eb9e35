import * as v from "valibot";
import { count, owned, restored } from "../history/fields";
import { greater } from "./order";

/* Small things that a person names: a tag, a preset. Only the name ever changes. */

export const LONGEST_NAME = 30;
/** Of each kind. Two computers' lists may together pass it, and none is dropped. */
export const MOST_NAMED = 50;

export const namedFormat = v.object({
  ...owned,
  name: v.string(),
  /** Rises with each renaming. */
  revision: count,
  restored,
});

export type Named = v.InferOutput<typeof namedFormat>;

export type NameTrouble = "empty" | "too-long" | "taken" | "too-many";

export function laterNamed<Value extends Named>(
  one: Value,
  other: Value,
): Value {
  return greater(one, other, ({ revision }) => [revision]);
}

export function renamed<Value extends Named>(
  record: Value,
  name: string,
): Value {
  return { ...record, name, revision: record.revision + 1 };
}

export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\s\p{Cc}\u200b]+/gu, " ")
    .trim();
}

/** Names that differ only in case or spacing are one name. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase();
}

/** Why a tidied name cannot stand beside the others. A renaming adds none, so it needs no room. */
export function troubleWith(
  name: string,
  others: readonly { readonly name: string }[],
  isNew: boolean,
): NameTrouble | undefined {
  if (name === "") return "empty";
  if (Array.from(name).length > LONGEST_NAME) return "too-long";
  if (others.some((other) => nameKey(other.name) === nameKey(name)))
    return "taken";
  return isNew && others.length >= MOST_NAMED ? "too-many" : undefined;
}
