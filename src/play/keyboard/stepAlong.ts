import type { KeyboardEvent } from "react";

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** The board is one stop for Tab, and the arrows go from key to key. */
export function stepAlong(event: KeyboardEvent<HTMLElement>): void {
  const keys: Element[] = [...event.currentTarget.querySelectorAll("button")];
  const [from, step] = [
    keys.indexOf(event.target as Element),
    STEPS[event.key],
  ];
  if (from < 0 || step === undefined || event.altKey) return;
  event.preventDefault();
  (keys.at((from + step) % keys.length) as HTMLElement).focus();
}
