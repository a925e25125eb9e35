import { optionsOf } from "../../core/links/values";
import { queryOf } from "../../platform/address";
import { OLD_SPEED, type LayoutIds } from "./model/marks";
import type { Move } from "./model/move";

/** A stage's number, the stage that is due, or the test on the old layout. */
export type Step = number | "next" | typeof OLD_SPEED;

export interface Asked extends Partial<LayoutIds> {
  readonly step?: Step;
}

export function hrefOf({ from, to, step }: Asked): string {
  const query = Object.entries({ from, to, stage: step }).flatMap(
    ([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []),
  );
  return `#/layouts/move?${query.join("&")}`;
}

export function hrefIn({ from, to }: Move, step?: Step): string {
  return hrefOf({ from: from.id, to: to.id, step });
}

/** A stage that cannot be read leads to the list of them. */
export function askedIn(hash: string): Asked {
  const option = optionsOf([...queryOf(hash)]);
  const stage = option("stage")?.toLowerCase() ?? "";
  const number = /^[1-9]\d?$/.test(stage) ? Number(stage) : undefined;
  return {
    from: option("from"),
    to: option("to"),
    step: stage === "next" || stage === OLD_SPEED ? stage : number,
  };
}
