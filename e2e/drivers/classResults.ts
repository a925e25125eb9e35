import {
  assignmentOf,
  resultOf,
} from "../../src/features/assignments/model/testing/pupil";
import {
  resultHref,
  sealResult,
} from "../../src/features/assignments/model/resultLink";

/** Three weeks of a class with a slow pupil, a cheat, a misspelt name and a gap. */
export function classResults() {
  const text = "Big bears bump by the brook, and quick zebras pass the pond.";
  const weeks = ["Bears", "By the brook", "Quick zebras"].map((title, week) =>
    assignmentOf(text, { id: `w${week}`, title, targets: { wpm: 25 } }),
  );
  const gaps = { "Ana López": 260, "Ben Ng": 620, "Cy Young": 380, Di: 20 };
  return weeks.flatMap((assignment, week) =>
    Object.entries(gaps)
      .slice(0, week === 1 ? -1 : undefined)
      .map(([name, gap]) =>
        resultOf(week === 2 ? name.replace("Ben", "Benn") : name, assignment, {
          gap: gap * (1 - week / 10),
          weakKeys: "bp",
          day: `2026-03-0${2 + 3 * week}`,
        }),
      )
      .map((result) => resultHref(sealResult(result)!)),
  );
}
