import { useLayoutEffect, useState, type RefObject } from "react";
import { readKeys } from "../../platform/keys/readKeys";
import { createAtom, useAtom } from "@xstate/store-react";
import { phaseOf } from "../../core/round/machine";
import { nextCharacter } from "../../core/typing/typing";
import { takePrimaryAction } from "../../ui/Action";
import type { WrongKey } from "../keyboard/Keyboard";
import { ownKeyboard } from "./ownKeyboard";
import type { PlannedRound, TypingActor } from "./plan";
import { spellKeys } from "./spellKeys";

export interface KeyNews {
  readonly capsLock: boolean;
  /** Why the last typing was not scored. */
  readonly objection: string | undefined;
  /** The last key of an intro, if it was not the one asked for. */
  readonly strayKey: WrongKey | undefined;
}

const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/u;

/** Sends the field's keys to the chart. Outside play, Enter takes the primary action. */
export function useKeys(
  actor: TypingActor,
  field: RefObject<HTMLTextAreaElement | null>,
): KeyNews {
  // React queues even a state that has not changed, and these are set at every key.
  const [capsLock] = useState(() => createAtom(false));
  const [objection] = useState(() => createAtom<string | undefined>(undefined));
  const [strayKey, setStrayKey] = useState<WrongKey>();

  useLayoutEffect(() => {
    if (field.current === null) return;
    const round = (): PlannedRound => actor.getSnapshot().context;
    const keys = spellKeys(actor, (input, at) => {
      const snapshot = actor.getSnapshot();
      const phase = phaseOf(snapshot);
      const { plan, found, state } = snapshot.context;
      if (input === " " && plan.ignoresFirstSpace && state.attempts === 0)
        return;
      const isSought = phase === "intro" && input === plan.intro?.[found];
      const isInPlay = phase === "playing" || phase === "idle";
      if (phase === "intro") {
        const isStray = !isSought && input !== "\n";
        setStrayKey((last) =>
          isStray ? { input, count: (last?.count ?? 0) + 1 } : undefined,
        );
      }
      if (input === "\n" && !isInPlay && !isSought) takePrimaryAction();
      else {
        const meant = isInPlay
          ? ((plan.speller ?? plan).inputFor?.(state, input) ?? input)
          : input;
        if (meant) actor.send({ type: "input", input: meant, at });
      }
    });
    const stopReading = readKeys(field.current, {
      onInput: keys.take,
      onCapsLock: (isOn) => capsLock.set(isOn),
      emulate: (event) => {
        const { emulate = ownKeyboard.get()?.emulate, layout } = round().plan;
        return emulate?.(layout, event);
      },
      refuses: (typed, isComposed) => {
        const reason = round().plan.speller?.objectTo(typed, isComposed);
        objection.set(reason);
        return reason !== undefined;
      },
      wantsLatin: () => !OTHER_SCRIPT.test(nextCharacter(round().state) ?? ""),
    });
    return (): void => {
      stopReading();
      keys.stop();
    };
  }, [actor, field, capsLock, objection]);

  return {
    capsLock: useAtom(capsLock),
    objection: useAtom(objection),
    strayKey,
  };
}
