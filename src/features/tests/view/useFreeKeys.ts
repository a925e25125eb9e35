import { useLayoutEffect, type RefObject } from "react";
import type { RoundActor } from "../../../core/round/machine";
import { timeOf } from "../../../platform/clock";
import { typeByPlace } from "../../../platform/keys/typeByPlace";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { takePrimaryAction } from "../../../ui/Action";

/** Ways of filling a field that are not typing. */
const NOT_TYPED = /^insert(From(Paste|Drop|Yank)|ReplacementText)/;

/** Tells a round of free typing how long its page is, after each change to it. */
export function useFreeKeys(
  actor: RoundActor,
  field: RefObject<HTMLTextAreaElement | null>,
): void {
  useLayoutEffect(() => {
    const page = field.current;
    if (page === null) return undefined;

    function onKeyDown(event: KeyboardEvent): void {
      const { key, repeat } = event;
      const { outcome, clock } = actor.getSnapshot().context;
      const isCommand = event.ctrlKey || event.metaKey;
      if (repeat && /^(.|Enter)$/u.test(key)) return event.preventDefault();
      if (key !== "Enter" || event.isComposing) return;
      if (isCommand || outcome !== null) event.preventDefault();
      if (isCommand && clock.hasStarted)
        actor.send({ type: "stop", at: timeOf(event) });
      else if (!isCommand && outcome !== null) takePrimaryAction();
    }

    function onBeforeInput(event: InputEvent): void {
      if (NOT_TYPED.test(event.inputType)) event.preventDefault();
    }

    const onInput = (event: Event): void => {
      const at = timeOf(event);
      // The page stays in view through a pause, so a key is the way back.
      if (actor.getSnapshot().matches("paused"))
        actor.send({ type: "resume", at });
      actor.send({ type: "input", input: String(page.textLength), at });
    };

    const reading = new AbortController();
    const options = { signal: reading.signal };
    page.addEventListener("keydown", onKeyDown, options);
    page.addEventListener("beforeinput", onBeforeInput, options);
    const stopEmulating = typeByPlace(page, (event) => {
      const own = ownKeyboard.get();
      return event.defaultPrevented
        ? undefined
        : own?.emulate?.(own.layout, event);
    });
    page.addEventListener("input", onInput, options);
    return (): void => {
      reading.abort();
      stopEmulating();
    };
  }, [actor, field]);
}
