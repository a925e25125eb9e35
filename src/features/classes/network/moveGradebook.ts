import { loadThings } from "../../../platform/storage/editing";
import { CLASSES, loadBook, removeClass } from "../../gradebook/storage/book";
import { movingOf, sharesFor } from "../model/moving";
import { asSent } from "../model/rosters";
import { ask } from "./ask";
import { uploadResults } from "./results";

/**
 * A class leaves the browser's gradebook only once the server has all of it, and a move that is cut
 * short can be made again. Gives how many results the server could not read, whose classes stay here too.
 */
export async function moveGradebook(): Promise<number> {
  const book = await loadBook();
  let unread = 0;
  for (const { thing: group, record } of await loadThings(CLASSES)) {
    const { pupils, leavers, results } = movingOf(group, book.results);
    const { id } = await ask("createClass", {
      id: group.id,
      name: group.name,
      pupils: pupils.map(asSent),
    });
    const { damaged } = await uploadResults(
      id,
      results.map(([{ seal, envelope, mark, codes }, pupil]) => ({
        seal,
        envelope,
        pupil,
        day: mark.day,
        codes: codes.slice(-100),
      })),
      sharesFor(new Set(results.map(([{ mark }]) => mark.brief.id)), book),
    );
    await ask("saveRoster", { class: id, pupils: [], leavers: [...leavers] });
    unread += damaged;
    if (damaged === 0) removeClass({ group, record, results: book.results });
  }
  return unread;
}
