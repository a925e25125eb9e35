import type { Signal } from "../../engine/round/events";
import { phaseOf, type RoundActor } from "../../engine/round/machine";
import { timeOf } from "../clock";
import { belongsToInputMethod, isShortcut } from "../keys/keyMeaning";

/** Tells a round when the player leaves it and comes back. What that means is the chart's affair. */
export function reportPresence(
  actor: RoundActor,
  field: HTMLElement,
): () => void {
  const report = (type: Signal, event: Event): void =>
    actor.send({ type, at: timeOf(event) });
  const onBlur = (event: Event): void => report("blur", event);

  function onFocus(event: Event): void {
    if (document.activeElement === field) report("focus", event);
  }

  function onVisibilityChange(event: Event): void {
    report(document.hidden ? "hide" : "show", event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && !belongsToInputMethod(event))
      report("escape", event);
    // After a click on the empty page no control has the keys, and typing takes them back.
    const { key, target } = event;
    if (target === field || !(target instanceof Node && target.contains(field)))
      return;
    const phase = phaseOf(actor.getSnapshot());
    const isTyping =
      phase !== "paused" && /^.$/u.test(key) && !isShortcut(event);
    if (phase === "level-complete" || (key !== "Enter" && !isTyping)) return;
    field.focus({ preventScroll: true });
    if (isTyping) return;
    event.preventDefault();
    report("resume", event);
  }

  const reporting = new AbortController();
  const options = { signal: reporting.signal };
  for (const target of [field, window]) {
    target.addEventListener("blur", onBlur, options);
    target.addEventListener("focus", onFocus, options);
  }
  document.addEventListener("visibilitychange", onVisibilityChange, options);
  document.addEventListener("keydown", onKeyDown, options);
  return () => reporting.abort();
}
