import { corpus as english } from "../../core/content/english/corpus";
import { idInLanguage, type Layout } from "../../core/layouts/layout";
import { freshRandom } from "../../platform/chance";
import { loadJournals } from "../../platform/storage/history";
import { gamePlan, type Filing, type GamePlan } from "../../play/game/plan";
import { fingered, layoutFor } from "../../play/typing/ownKeyboard";
import { ownCourse } from "../../play/typing/plans/ownCourse";
import { WEAK_COST, weaknesses } from "../coach/model/model";
import { updateCoach } from "../coach/storage/coach";
import { contentFor } from "./model/content";
import type { ArcadeContent, ArcadeOrder } from "./model/formats";
import type { ArcadeGame, ArcadeState } from "./model/game";
import { keysNamedIn } from "./model/keys";
import { loadOwnKeys } from "./storage/ownKeys";
import { loadArcadeProgress } from "./storage/progress";

export interface ArcadePlan<
  State extends ArcadeState = ArcadeState,
> extends GamePlan<ArcadeContent, State> {
  readonly layout: Layout;
  /** The player's best score in this game, before this round. */
  readonly best: number | undefined;
}

export interface Booking {
  readonly game: ArcadeGame;
  readonly order: ArcadeOrder;
  readonly filing: Filing;
}

/** A half-done round carries on with the targets that it was dealt. */
async function begunContent({
  stamp,
}: Filing): Promise<ArcadeContent | undefined> {
  const [journal] = stamp ? await loadJournals([stamp.id]) : [];
  return journal?.activity === "game" && "targets" in journal.content
    ? journal.content
    : undefined;
}

export async function planFor({
  game,
  order,
  filing,
}: Booking): Promise<ArcadePlan> {
  const course = ownCourse();
  const isOwn = order.keys === "";
  const layout = fingered(isOwn ? course.layout : layoutFor(order.keys));
  const [keys, progress, { model }, begun] = await Promise.all([
    isOwn ? loadOwnKeys() : keysNamedIn(order.keys),
    loadArcadeProgress(),
    updateCoach(idInLanguage(layout.id, layout.language)),
    begunContent(filing),
  ]);
  const content =
    begun ??
    contentFor(game, order, {
      keys,
      progress,
      layout: layout.id,
      usualTime: model.usualTime,
      weak: weaknesses(model, "key", Date.now())
        .filter(({ cost }) => cost >= WEAK_COST)
        .map(({ name }) => name),
      corpus: (layout.id === course.layout.id && course.corpus) || english,
      random: freshRandom(),
    });
  const filed = begun
    ? filing
    : { ...filing, log: undefined, stamp: undefined };
  const plan = gamePlan(game, content, filed);
  // A half-done round may have been dealt for another layout.
  const language = content.layout === layout.id ? layout.language : undefined;
  return {
    ...plan,
    label: { ...plan.label, language },
    layout,
    best: progress.bests[game.name],
  };
}
