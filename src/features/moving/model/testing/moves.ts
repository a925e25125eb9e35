import type { BoardChoice } from "../../../../core/boards/boards";
import { drawingFor } from "../../../../core/boards/onBoard";
import { PUBLISHED } from "../../../../core/content/layouts/published";
import { publishedLayout } from "../../../../core/content/layouts/publishedLayout";
import { layoutOf } from "../../../../core/content/layouts/testing/shipped";
import { us } from "../../../../core/content/layouts/us";
import { wordsFor } from "../../content/words";
import { planMove, type Move } from "../move";

function named(id: string) {
  if (id === us.id) return us;
  return id in PUBLISHED ? publishedLayout(id) : layoutOf(id);
}

export async function attempt(
  from: string,
  to: string,
  choice: BoardChoice = { board: "", fingers: "" },
) {
  const drawn = drawingFor(choice, "both");
  const layouts = { from: drawn(named(from)), to: drawn(named(to)) };
  return planMove(layouts, await wordsFor(layouts.to));
}

export async function moveOf(
  from: string,
  to: string,
  choice?: BoardChoice,
): Promise<Move> {
  const move = await attempt(from, to, choice);
  if (typeof move === "string") throw new Error(move);
  return move;
}
