import { isSame } from "../../../core/records/order";
import {
  columnsFrom,
  drafter,
  type Column,
  type ColumnDraft,
  type Originals,
} from "./columns";
import type { KeptResult } from "./keptResult";
import {
  oldestFirst,
  ResultIndex,
  type Difference,
  type Results,
} from "./resultLists";

function isSameColumn(one: Column, other: Column): boolean {
  return (
    one.title === other.title &&
    one.firstAt === other.firstAt &&
    one.isOddOneOut === other.isOddOneOut &&
    isSame(one.versions, other.versions) &&
    (one.demands === other.demands ||
      isSame([...(one.demands ?? [])], [...(other.demands ?? [])]))
  );
}

/** A class's columns, as `columnsOf` gives them, while results come and go. */
export class LiveColumns {
  readonly #draftOf: ReturnType<typeof drafter>;
  readonly #results = new ResultIndex(({ mark }) => [mark.brief.id]);
  readonly #drafts = new Map<
    string,
    { readonly first: KeptResult; readonly draft: ColumnDraft }
  >();
  #columns: ReadonlyMap<string, Column> = new Map();

  constructor(originals: Originals) {
    this.#draftOf = drafter(originals);
  }

  get all(): Column[] {
    return [...this.#columns.values()];
  }

  named(id: string): Column | undefined {
    return this.#columns.get(id);
  }

  /** Gives the results whose column is no longer what it was. Every other column stays the same object. */
  change(difference: Difference): Results {
    for (const id of this.#results.change(difference)) {
      const own = this.#results.under(id).toSorted(oldestFirst);
      const [first, draft] = [
        own[0],
        this.#draftOf(own.map(({ mark }) => mark)),
      ];
      if (first && draft) this.#drafts.set(id, { first, draft });
      else this.#drafts.delete(id);
    }
    const drafts = [...this.#drafts.values()]
      .sort((a, b) => oldestFirst(a.first, b.first))
      .map(({ draft }) => draft);
    const [columns, changed] = [new Map<string, Column>(), [] as string[]];
    for (const column of columnsFrom(drafts)) {
      const before = this.#columns.get(column.id);
      const stands = before !== undefined && isSameColumn(before, column);
      columns.set(column.id, stands ? before : column);
      if (!stands) changed.push(column.id);
    }
    this.#columns = columns;
    return changed.flatMap((id) => this.#results.under(id));
  }
}
