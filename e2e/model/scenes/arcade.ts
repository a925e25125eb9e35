import type { ArcadeName } from "../../../src/features/arcade/model/formats";
import type { ArcadeState } from "../../../src/features/arcade/model/game";
import { ARCADE } from "../../games/arcade";
import type { Move } from "../acts";
import { Oracle } from "../oracle";
import type { Scene } from "../scene";
import { gameSight, isAtHand, planOf } from "./anyGame";

/** The shortest round. One right move types half of it. */
const LENGTH = 20;
const HALF = LENGTH / 2;

class ArcadeOracle extends Oracle {
  isAmiss = false;

  protected play(move: Move) {
    if (!this.hears()) return;
    this.isAmiss = move === "wrong";
    if (this.isAmiss) return this.count(false);
    for (let key = 0; key < HALF; key++) this.count(true);
    if (this.attempts - this.errors === LENGTH) this.end();
  }

  get sight() {
    const { said } = gameSight(this, {
      stage: {},
      says: this.isAmiss ? "Wrong. Find " : "",
      ending: "of 3 stars.",
    });
    return { said, showsTarget: this.isInPlay };
  }
}

function untimed(game: ArcadeName): Scene<ArcadeState, ArcadeOracle> {
  return {
    name: `The arcade's ${game}`,
    totals: "game",
    acts: ["wrong"],
    plan: planOf({
      game,
      order: { keys: "fj" },
      layout: "us",
      targets: "f f",
      pace: 1000,
      limit: "none",
    }),
    inputFor: (move) => (move === "right" ? "f" : "x"),
    noteOn: ({ run }, snapshot) => isAtHand(snapshot) && `half ${run.done + 1}`,
    prepare: () => (visit) =>
      `#/arcade/${game}?keys=fj&length=${LENGTH}&timer=off&visit=${visit}`,
    async make(move, learner) {
      if (move === "wrong") return learner.type("x");
      for (let key = 0; key < HALF; key++)
        await learner.type(
          await learner.page.evaluate(
            () =>
              document.querySelector<HTMLElement>("[data-target]")?.dataset
                .target?.[0] ?? "f",
          ),
        );
    },
    oracle: () => new ArcadeOracle({ clock: "typing" }),
  };
}

export const ARCADES = ARCADE.map(untimed);
