import { addDays, isDay, type Day } from "../../../core/days";
import type { Selection } from "../../../core/progress/selection";

/** A number is so many days up to today, and none is all time. */
export const PERIODS = ["", "1", "7", "30", "90", "365", "dates"] as const;
export type Period = (typeof PERIODS)[number];

/** What is being looked at, as the address has it. */
export type FilterValues = Readonly<Record<string, string>>;

export function periodIn(filters: FilterValues): Period {
  return PERIODS.find((period) => period === filters.period) ?? "";
}

export function selectionIn(filters: FilterValues, today: Day): Selection {
  const option = (name: string): string | undefined =>
    filters[name] || undefined;
  const day = (name: string): Day | undefined =>
    [option(name) ?? ""].find(isDay);
  const period = periodIn(filters);
  const days =
    period === "dates"
      ? { from: day("from"), to: day("to") }
      : period !== "" && {
          from: addDays(today, 1 - Number(period)),
          to: today,
        };
  return {
    ...days,
    kind: option("kind"),
    course: option("course"),
    layout: option("layout"),
    language: option("language"),
  };
}
