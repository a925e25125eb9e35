import { us } from "../../../core/content/layouts/us";
import type { Layout } from "../../../core/layouts/layout";
import { Refusal } from "../../../core/refusal";
import { loadLayout } from "../../../platform/loadLayout";
import { settings } from "../../../platform/storage/settings";
import { wordsFor } from "../content/words";
import type { LayoutIds } from "../model/marks";
import { planMove, type Move, type Obstacle } from "../model/move";
import { loadMoveUnderWay } from "./marks";

export interface Chosen extends Partial<LayoutIds> {
  readonly move?: Move;
  readonly trouble?: Obstacle | Refusal;
}

/** Someone on a variant or a layout of their own is likelier to have come to it than to be leaving it. */
function likelyMove(): Partial<LayoutIds> {
  const { layout } = settings.get();
  if (layout.startsWith("own-")) return { from: us.id, to: layout };
  const [base = layout] = layout.split("(");
  return base === layout ? { from: layout } : { from: base, to: layout };
}

/** With neither layout named, it is the move that is under way. */
export async function loadChosen(
  asked: Partial<LayoutIds>,
  fingered = (layout: Layout): Layout => layout,
): Promise<Chosen> {
  const usual = (await loadMoveUnderWay()) ?? likelyMove();
  const ids = (asked.from ?? asked.to) ? asked : usual;
  const [from, to] = await Promise.all([
    loadLayout(ids.from ?? usual.from ?? us.id),
    ids.to === undefined ? undefined : loadLayout(ids.to),
  ]);
  const found = {
    from: from instanceof Refusal ? undefined : from.id,
    to: to instanceof Refusal ? undefined : to?.id,
  };
  if (from instanceof Refusal) return { ...found, trouble: from };
  if (to instanceof Refusal) return { ...found, trouble: to };
  if (to === undefined) return found;
  const layouts = { from: fingered(from), to: fingered(to) };
  const move = planMove(layouts, await wordsFor(to));
  return typeof move === "string"
    ? { ...found, trouble: move }
    : { ...found, move };
}
