import { gradebookCsv } from "../../../gradebook/view/gradebookCsv";
import type { ClassPage } from "../../model/answers";
import { setFor, type Grid } from "../../model/grid";

/** The gradebook's own CSV. A pupil lacks only what was set for them. */
export function workCsv(page: ClassPage, { columns, sheet }: Grid): string {
  const pupils = new Map(page.pupils.map((pupil) => [pupil.id, pupil]));
  return gradebookCsv(page.name, sheet, ({ key, best }) => {
    const pupil = pupils.get(key);
    return columns
      .filter(
        (column) =>
          best.has(column.id) ||
          (pupil &&
            !pupil.isArchived &&
            (column.sets.length === 0 || setFor(column, pupil))),
      )
      .reverse();
  });
}
