// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { us } from "../../core/content/layouts/us";
import { toGameSave } from "../../core/games/save";
import { inLanguage } from "../../core/layouts/inLanguage";
import { Player } from "../../core/round/testing/player";
import { keep } from "../../platform/storage/outbox";
import type { RoundOf } from "../../play/game/plan";
import { ownKeyboard } from "../../play/typing/ownKeyboard";
import "../catalog";
import { updateCoach } from "../coach/storage/coach";
import { windfallGame } from "../windfall/model/rules";
import type { ArcadeGame } from "./model/game";
import { planFor, type ArcadePlan } from "./plan";

test("a round in French on the US layout teaches the French coach alone", async () => {
  ownKeyboard.set({ layout: inLanguage(us, "fr") });
  const plan = await planFor({
    game: windfallGame as unknown as ArcadeGame,
    order: { keys: "asdfjkl", length: 60 },
    filing: { title: "Windfall" },
  });
  const round = new Player(plan).type(plan.setup.targets)
    .round as RoundOf<ArcadePlan>;
  const stamp = { id: "a", revision: 1, startedAt: 1, day: "2026-03-02" };
  keep(toGameSave(plan.game, round, plan.label, stamp));
  expect((await updateCoach("us@fr")).lastRound?.id).toBe("a");
  expect((await updateCoach("us")).lastRound?.id).not.toBe("a");
});
