import { createAtom, useAtom } from "@xstate/store-react";
import { useLayoutEffect, useState, type RefObject } from "react";
import { readCommits } from "../../../platform/keys/readCommits";
import type { RunningGame } from "../../../play/game/useGame";
import type { ImePlan } from "../machine";
import { isForming } from "../model/forming";
import { COMPOSING } from "../model/writing";

export interface InputMethod {
  /** What it is composing. */
  readonly draft: string;
  readonly isOff: boolean;
}

const AT_REST: InputMethod = { draft: "", isOff: false };

const FOREIGN_LETTER =
  /(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}])\p{L}/u;

/** While the round is in play, sends what is committed in the field to the chart. */
export function useCommits(
  { actor, round: { plan } }: RunningGame<ImePlan>,
  field: RefObject<HTMLTextAreaElement | null>,
  isInPlay: boolean,
): InputMethod {
  const [method] = useState(() => createAtom(AT_REST));

  useLayoutEffect(() => {
    if (field.current === null || !isInPlay) return;
    const stopReading = readCommits(field.current, {
      onInput: (input, at) => actor.send({ type: "input", input, at }),
      onDraft(draft, at) {
        method.set({ draft, isOff: false });
        if (draft !== "") actor.send({ type: "input", input: COMPOSING, at });
      },
      refuses(text) {
        const isOff = FOREIGN_LETTER.test(text);
        if (isOff) method.set({ draft: "", isOff });
        // The spaces and stops between refused words are no attempts either.
        return isOff || (method.get().isOff && /^[ -~]+$/.test(text));
      },
      isUnfinished: (character) =>
        isForming(actor.getSnapshot().context.state, character),
    });
    return (): void => {
      stopReading();
      method.set(AT_REST);
    };
  }, [actor, plan, field, isInPlay, method]);

  return useAtom(method);
}
