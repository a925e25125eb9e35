import { createAtom, useAtom } from "@xstate/store-react";
import { useLayoutEffect, useState, type RefObject } from "react";
import type { RoundActor } from "../../../core/round/machine";
import { readKeys } from "../../../platform/keys/readKeys";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import type { ArcadePlan } from "../plan";

const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/u;

/** Sends the field's keys to the chart, as a lesson reads them. Gives whether Caps Lock is on. */
export function useArcadeKeys(
  actor: RoundActor<ArcadePlan>,
  field: RefObject<HTMLTextAreaElement | null>,
): boolean {
  const [capsLock] = useState(() => createAtom(false));
  useLayoutEffect(() => {
    if (field.current === null) return;
    const plan = (): ArcadePlan => actor.getSnapshot().context.plan;
    return readKeys(field.current, {
      onInput: (input, at) => actor.send({ type: "input", input, at }),
      onCapsLock: (isOn) => capsLock.set(isOn),
      emulate: (event) => ownKeyboard.get()?.emulate?.(plan().layout, event),
      wantsLatin: () => !OTHER_SCRIPT.test(plan().setup.targets),
    });
  }, [actor, field, capsLock]);
  return useAtom(capsLock);
}
