import { read } from "../../core/history/read";
import { attempt, committed } from "./database";
import { keepCopies, unwrittenOf } from "./outbox";
import { loadOne, loadShelf } from "./records";
import { rewrite } from "./rewrite";
import type { GameProgress } from "../../core/games/game";
import {
  gameProgressFormat,
  editedGameProgress,
} from "../../core/games/progress";

type Change = (before: GameProgress | undefined) => GameProgress;

let changing: Promise<unknown> = Promise.resolve();

export async function loadGameProgress(): Promise<
  ReadonlyMap<string, GameProgress>
> {
  await changing;
  const { values } = await loadShelf("games", gameProgressFormat);
  return new Map(values.map((one) => [one.id, one]));
}

async function apply(
  id: string,
  change: Change,
): Promise<GameProgress | undefined> {
  function edit(stored: unknown): GameProgress {
    const before = read(gameProgressFormat, stored);
    return editedGameProgress(before, change(before));
  }
  // While an earlier change is waiting in the outbox, this one must follow it there.
  const isBehind = (await unwrittenOf()).some(
    (one) => "shelves" in one && "games" in one.shelves,
  );
  const written =
    !isBehind &&
    (await attempt(async (database) => {
      const transaction = database.transaction(
        ["games", "undo", "unsent"],
        "readwrite",
      );
      return {
        before: await committed(
          transaction,
          rewrite(transaction, ["games", id], edit),
        ),
      };
    }).catch(() => undefined));
  if (written) return read(gameProgressFormat, written.before);

  const before = await loadOne("games", gameProgressFormat, id);
  keepCopies({ games: [edit(before)] }, `games ${id}`);
  return before;
}

/** Changes one as it is stored, since another tab may have changed it too. Gives what it was before. */
export function changeGameProgress(
  id: string,
  change: Change,
): Promise<GameProgress | undefined> {
  const changed = changing.then(() => apply(id, change));
  changing = changed.catch(() => undefined);
  return changed;
}
