import { numbered } from "../../../core/names";
import { sheetOf, type Sheet } from "../../gradebook/model/sheet";
import type { ClassPage, ClassWork, WorkSet } from "./answers";
import { isFor } from "./audience";

export interface GridColumn {
  readonly id: string;
  readonly title: string;
  readonly sets: readonly WorkSet[];
}

export interface Grid {
  /** The latest first. Work that is set has one before any result. */
  readonly columns: readonly GridColumn[];
  readonly sheet: Sheet;
}

/** Results are judged just as in the browser's gradebook. */
export function gridOf({ id, name, pupils }: ClassPage, work: ClassWork): Grid {
  const shares = work.columns.flatMap(({ versions }) => versions);
  const sheet = sheetOf({ id, name, pupils }, work.results, {
    assignments: [],
    shares,
  });
  const marked = new Map(sheet.columns.map((column) => [column.id, column]));
  const oldestFirst = work.columns.toReversed();
  const titles = numbered(
    oldestFirst.map(
      (column) =>
        (column.versions[0] ?? marked.get(column.id)?.versions[0])?.brief
          .title ?? "",
    ),
  );
  const columns = oldestFirst.map((column, at) => ({
    id: column.id,
    title: titles[at] ?? "",
    sets: work.sets.filter(({ assignment }) => assignment === column.id),
  }));
  return { sheet, columns: columns.reverse() };
}

/** The latest that is for this pupil. */
export function setFor(
  { sets }: GridColumn,
  pupil: { readonly id: string; readonly group: string },
): WorkSet | undefined {
  return sets.find(({ audience }) => isFor(audience, pupil));
}
