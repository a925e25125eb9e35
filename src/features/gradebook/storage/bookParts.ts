import type { Gradebook } from "../model/gradebook";
import type { KeptResult, Received } from "../model/keptResult";
import { keptResultFormat, RESULT_VERSION } from "../model/keptResult";
import { isJudgedByWho, isSetByTeacher, placingOf } from "../model/preview";
import { resultIdOf } from "../model/resultId";
import { readAll } from "../../../core/history/read";
import { bookOf, loadFrame, searchesOfClass } from "./book";
import {
  find,
  inClass,
  ofAssignment,
  titled,
  withIds,
  withPrints,
  type Search,
} from "./searches";

/* The gradebook with only the results that one piece of work needs, so that its size does not matter. */

/** Enough for `addResults`: the stored copies of these, and their deletions. */
export async function loadBookToAdd(
  received: readonly Received[],
): Promise<Gradebook> {
  const [frame, { records }] = await Promise.all([
    loadFrame(),
    find(withIds(received.map(({ mark }) => resultIdOf(mark)))),
  ]);
  return bookOf(frame, [...records.values()]);
}

/** In every class, and in none. */
export async function loadResultsOf(assignment: string): Promise<KeptResult[]> {
  const { records } = await find(ofAssignment(assignment));
  return readAll(
    keptResultFormat,
    [...records.values()],
    RESULT_VERSION,
  ).values.filter(({ mark }) => mark.brief.id === assignment);
}

/** Enough for `previewOf` to judge a result as the whole gradebook would, and for adding it. */
export async function loadBookToJudge(
  received: Received,
  chosenClass?: string,
): Promise<Gradebook> {
  const frame = await loadFrame();
  const stored = new Map<string, unknown>();
  async function including(...searches: readonly Search[]): Promise<Gradebook> {
    for (const [id, record] of (await find(...searches)).records)
      stored.set(id, record);
    // Results of one moment are taken in the database's order.
    return bookOf(
      frame,
      [...stored.keys()].sort().map((id) => stored.get(id)),
    );
  }

  const alone = await including(withIds([resultIdOf(received.mark)]));
  const { group, own } = placingOf(alone, received, chosenClass);
  const { brief, prints } = own.mark;
  const isSet = isSetByTeacher(brief.id, frame);
  const [whole, ...classless] = searchesOfClass(frame, group.id);
  const book = await including(
    withPrints(new Set(prints), (id) => stored.has(id)),
    ...(isSet ? [] : [inClass(group.id, brief.id), ...classless]),
  );
  if (isJudgedByWho(own, group, book.results))
    return including(whole, ...classless);

  const briefsIn = ({ results }: Gradebook): (typeof brief)[] =>
    results
      .filter(({ id, filing }) => id !== own.id && filing.class === group.id)
      .map(({ mark }) => mark.brief);
  if (isSet || briefsIn(book).some(({ id }) => id === brief.id)) return book;
  // An assignment's only result is held against the others of its title.
  const namesakes = briefsIn(await including(titled(group.id, brief.title)))
    .filter(({ title }) => title === brief.title)
    .map(({ id }) => id);
  return including(
    ...Array.from(new Set(namesakes), (id) => inClass(group.id, id)),
  );
}
