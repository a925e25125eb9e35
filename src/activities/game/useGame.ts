import { useEffect, useEffectEvent, useRef, type RefObject } from "react";
import { record } from "../../browser/round/recorder";
import { useRound, type RunningRound } from "../../browser/round/useRound";
import { useRoundReading } from "../../browser/round/useRoundReading";
import { toGameSave } from "../../engine/games/save";
import type { RoundActor } from "../../engine/round/machine";
import type { GamePlan, RoundOf } from "./plan";

export interface RunningGame<
  Own extends GamePlan = GamePlan,
> extends RunningRound {
  /** It holds the game's controls, and takes the keys. */
  readonly field: RefObject<HTMLDivElement | null>;
  /** Just after a new plan is given, this is still the last one's. So draw from `round.plan`. */
  readonly round: RoundOf<Own>;
  readonly isCountingIn: boolean;
}

/** Runs a game on the statechart, and keeps its rounds. It redraws at each of the chart's events. */
export function useGame<Own extends GamePlan>(plan: Own): RunningGame<Own> {
  const field = useRef<HTMLDivElement>(null);
  const running = useRound(plan, field);
  const { actor } = running;
  const round = useRoundReading(actor, (whole) => whole as RoundOf<Own>);
  useEffect(
    () =>
      record<RoundOf<GamePlan>>(actor, {
        hasAttempt: ({ plan: { game }, state }) =>
          game.tallyOf(state).attempts > 0,
        toSave: (own, stamp) =>
          toGameSave(own.plan.game, own, own.plan.billing, stamp),
      }),
    [actor],
  );
  return {
    ...running,
    field,
    round,
    isCountingIn: actor.getSnapshot().matches({ playing: "counting-in" }),
  };
}

/** Calls back each time that an input or a deadline changes the game's state. */
export function useMoves<Own extends GamePlan>(
  { actor }: RunningGame<Own>,
  listener: (round: RoundOf<Own>, before: RoundOf<Own>["state"]) => void,
): void {
  const onMove = useEffectEvent(listener);
  useEffect(() => {
    const roundIn = ({
      context,
    }: ReturnType<RoundActor["getSnapshot"]>): RoundOf<Own> =>
      context as RoundOf<Own>;
    let last = roundIn(actor.getSnapshot());
    const moves = actor.subscribe((snapshot) => {
      const [before, round] = [last, roundIn(snapshot)];
      last = round;
      if (round.plan === before.plan && round.state !== before.state)
        onMove(round, before.state);
    });
    return (): void => moves.unsubscribe();
  }, [actor]);
}
