import { isDeletion } from "../../../core/records/deletion";
import { onChange } from "../../../platform/storage/changes";
import { beforeSwitching } from "../../../platform/storage/underway";
import type { Gradebook } from "../model/gradebook";
import { NO_CLASS, type KeptResult } from "../model/keptResult";
import { byId, placeOf, type Results } from "../model/resultLists";
import {
  holdFrame,
  loadFrame,
  resultReader,
  searchesOfClass,
  type Frame,
} from "./book";
import {
  find,
  inClass,
  strays,
  withIds,
  withPrints,
  withPrintsBeyond,
  type Found,
} from "./searches";

interface Contents {
  /** In the order of their ids. */
  readonly results: Results;
  /** The ids of those that cannot be read. */
  readonly unread: ReadonlySet<string>;
  readonly isRefused: boolean;
}

const NOTHING: Contents = { results: [], unread: new Set(), isRefused: false };

/** With more changes than this, and than a tenth of what is at hand, it is as quick to read everything again. */
const MANY_CHANGES = 500;

function printsOf(results: Results): Set<string> {
  return new Set(results.flatMap(({ mark }) => mark.prints));
}

function contentsOf(frame: Frame, { records, isRefused }: Found): Contents {
  const resultIn = resultReader(frame);
  const [results, unread] = [[] as KeptResult[], new Set<string>()];
  for (const [id, record] of records) {
    if (isDeletion(record)) continue;
    const result = resultIn(record);
    if (result) results.push(result);
    else unread.add(id);
  }
  return { results, unread, isRefused };
}

/** `news` is all that there now is under these ids. */
function patched(
  before: Contents,
  ids: Iterable<string>,
  news: Contents,
): Contents {
  const [results, unread] = [[...before.results], new Set(before.unread)];
  for (const id of ids) {
    const at = placeOf(results, id);
    if (results[at]?.id === id) results.splice(at, 1);
    unread.delete(id);
  }
  for (const result of news.results)
    results.splice(placeOf(results, result.id), 0, result);
  for (const id of news.unread) unread.add(id);
  return { results, unread, isRefused: before.isRefused || news.isRefused };
}

/**
 * The gradebook as its screen needs it: the results of the open class and of rooms, those elsewhere with the
 * same typing, and any that were written since it opened. It reads again only those that a tab says it wrote.
 */
export class OpenBook {
  #contents = NOTHING;
  /** The classes that the contents were read for. Undefined if they must be read again. */
  #scope: string | undefined;
  #changed = new Set<string>();
  readonly #wanted = new Set<string>();
  #reading: Promise<unknown> = Promise.resolve();

  /** It must be following for as long as it is read. Gives the way to stop. */
  follow(): () => void {
    const letGo = holdFrame();
    const stop = onChange(["results"], ({ results: ids } = {}) => {
      if (ids === undefined) this.#scope = undefined;
      else this.#want(ids);
    });
    return () => {
      letGo();
      stop();
    };
  }

  /** `edited` is a class whose results are wanted even if another tab opens a different one. */
  read(edited?: string): Promise<Gradebook> {
    // Each builds on the last, though nobody may be waiting for that any more.
    const book = this.#reading.then(() => this.#catchUp(edited));
    this.#reading = book.catch(() => (this.#scope = undefined));
    return beforeSwitching(book);
  }

  /** Later reads count the records that are in no class's reach. The search is slow, so none waits for it. */
  async seekStrays(): Promise<void> {
    this.#want((await find(strays)).records.keys());
  }

  #want(ids: Iterable<string>): void {
    for (const id of ids) {
      this.#changed.add(id);
      this.#wanted.add(id);
    }
  }

  async #catchUp(edited: string | undefined): Promise<Gradebook> {
    const frame = await loadFrame();
    const known = frame.classes.map(({ id }) => id);
    const open = known.filter((id) => id === frame.group.id || id === edited);
    const [scope, changed] = [JSON.stringify([known, open]), this.#changed];
    const isPatchable =
      scope === this.#scope &&
      !this.#contents.isRefused &&
      changed.size <= MANY_CHANGES + this.#contents.results.length / 10;
    [this.#scope, this.#changed] = [scope, new Set()];
    this.#contents = await (isPatchable
      ? this.#readChanges(frame, changed)
      : this.#readClasses(frame, open));
    const { results, unread } = this.#contents;
    // The screen itself adds only what it shows, so it needs no deletions.
    return { ...frame, results, deletions: [], unread: unread.size };
  }

  async #readClasses(frame: Frame, open: readonly string[]): Promise<Contents> {
    const found = await find(
      ...open.flatMap((id) => searchesOfClass(frame, id)),
      inClass(NO_CLASS),
      withIds(this.#wanted),
    );
    const own = contentsOf(frame, found);
    const prints = printsOf(own.results);
    const rest = contentsOf(
      frame,
      await find(withPrintsBeyond([NO_CLASS, ...open], prints, found.records)),
    );
    const copies = rest.results.filter(
      ({ id, mark }) =>
        !found.records.has(id) && mark.prints.some((one) => prints.has(one)),
    );
    return {
      results: own.results.concat(copies).sort(byId),
      unread: own.unread,
      isRefused: own.isRefused || rest.isRefused,
    };
  }

  async #readChanges(
    frame: Frame,
    ids: ReadonlySet<string>,
  ): Promise<Contents> {
    const found = await find(withIds(ids));
    const news = contentsOf(frame, found);
    // What the browser would not read stays as it was.
    const answered = [...(found.isRefused ? [] : ids), ...found.records.keys()];
    const now = patched(this.#contents, answered, news);
    const copies = await find(
      withPrints(
        printsOf(news.results),
        (id) => now.results[placeOf(now.results, id)]?.id === id,
      ),
    );
    return copies.records.size > 0 || copies.isRefused
      ? patched(now, copies.records.keys(), contentsOf(frame, copies))
      : now;
  }
}
