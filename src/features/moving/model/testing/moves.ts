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

export async function attempt(from: string, to: string) {
  const layouts = { from: named(from), to: named(to) };
  return planMove(layouts, await wordsFor(layouts.to));
}

export async function moveOf(from: string, to: string): Promise<Move> {
  const move = await attempt(from, to);
  if (typeof move === "string") throw new Error(move);
  return move;
}
