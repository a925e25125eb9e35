import type { Page } from "@playwright/test";
import { DEFAULT_PROFILE } from "../../src/core/history/version";
import { EDITED_VERSION, withThing } from "../../src/core/records/edited";
import { DAY } from "../../src/core/time";
import { markOf } from "../../src/features/assignments/model/mark";
import type { Result } from "../../src/features/assignments/model/result";
import { sealResult } from "../../src/features/assignments/model/resultLink";
import {
  assignmentOf,
  resultOf,
} from "../../src/features/assignments/model/testing/pupil";
import { keptResultOf } from "../../src/features/gradebook/model/keptResult";
import { CLASS } from "../../src/features/gradebook/model/schoolClass";
import { prose } from "./stage";

/* A made-up gradebook, written straight into the database, since marking so many would take minutes. */

export interface School {
  readonly classes: number;
  /** In each class. */
  readonly pupils: number;
  readonly weeks: number;
}

const TEXT = prose(1000);
const START = Date.UTC(2020, 0, 1);

function resultFor(pupil: number, week: number): Result {
  const work = assignmentOf(TEXT, { id: `w${week}`, title: `Week ${week}` });
  return {
    ...resultOf(`Pupil ${pupil}`, work),
    at: START + (week + 0.5) * DAY,
    by: `browser${pupil}`,
  };
}

/** The seal of a result that one of the first class has yet to hand in. */
export function missingSeal({ weeks }: School, pupil: number): string {
  return sealResult(resultFor(pupil, weeks)) ?? "";
}

/** Each class misses half of its first week, and is half-way through one more. The page must have opened the database. */
export async function fillGradebook(page: Page, school: School): Promise<void> {
  const profile = DEFAULT_PROFILE;
  const classes = Array.from({ length: school.classes }, (_, number) => {
    const id = `c${number}`;
    const pupils = Array.from({ length: school.pupils }, (_, at) => {
      const pupil = number * school.pupils + at;
      return { id: `p${pupil}`, name: `Pupil ${pupil}`, aliases: [] };
    });
    return withThing(
      CLASS,
      { version: EDITED_VERSION, id, profile, versions: [] },
      { id, name: `Class ${number}`, pupils },
      { writer: "bench", at: START },
    );
  });
  const sample = resultFor(0, 0);
  const [seal, mark] = [sealResult(sample), markOf(sample)];
  if (!seal || !mark) throw new Error("The sample result cannot be marked");
  const model = keptResultOf({ seal, mark }, { class: "" }, profile);

  await page.evaluate(
    async ([json, { pupils, weeks }, start, day]) => {
      const [records, kept] = JSON.parse(json) as [
        typeof classes,
        typeof model,
      ];
      const opening = indexedDB.open("keystride");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      for (const [number, record] of records.entries()) {
        const change = opening.result.transaction(
          ["classes", "results"],
          "readwrite",
        );
        change.objectStore("classes").put(record, [kept.profile, record.id]);
        for (let count = 0; count < pupils * weeks; count++) {
          const cell = count + Math.floor(pupils / 2);
          const week = Math.floor(cell / pupils);
          const pupil = (number + 1) * pupils - 1 - (cell % pupils);
          const id = `w${week} ${pupil}`;
          const own = {
            ...kept.mark,
            name: `Pupil ${pupil}`,
            by: `browser${pupil}`,
            at: start + week * day + pupil,
            brief: {
              ...kept.mark.brief,
              id: `w${week}`,
              title: `Week ${week}`,
            },
            prints: kept.mark.prints.map((print) => `${print} ${id}`),
          };
          change
            .objectStore("results")
            .put({ ...kept, id, mark: own, filing: { class: record.id } }, [
              kept.profile,
              id,
            ]);
        }
        await new Promise((resolve, reject) => {
          change.oncomplete = resolve;
          change.onabort = reject;
        });
      }
      opening.result.close();
    },
    [JSON.stringify([classes, model]), school, START, DAY] as const,
  );
}
