import { hashOf } from "../hash";
import type { RoundSummary } from "./formats";

export type Terms = Pick<RoundSummary, "profile" | "layout" | "rules">;

/** Records compare only like with like: the same learner, layout and scoring rules. */
export function underTerms(
  { profile, layout, rules }: Terms,
  what: string,
): string {
  return JSON.stringify([
    profile,
    layout,
    rules.version,
    rules.rule + (rules.scheme ?? ""),
    what,
  ]);
}

export function textIdentity(
  text: string,
  seconds: number | undefined,
): string {
  return `${text.length} ${hashOf(text)} ${seconds ?? ""}`.trim();
}
