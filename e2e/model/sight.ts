import type { Page } from "@playwright/test";
import { FIELD } from "./acts";
import type { Oracle } from "./oracle";

/** All that any oracle asks of the page, in one call. */
export function look(page: Page) {
  return page.evaluate((field) => {
    const round = document.querySelector<HTMLElement>('[data-testid="round"]');
    const find = (selector: string) =>
      round?.querySelector<HTMLElement>(selector);
    const stat = (name: string) =>
      Number(find(`[data-stat="${name}"]`)?.getAttribute("value"));
    const text = find('[data-testid="text"]');
    return {
      state: round?.dataset.state,
      clock: round?.dataset.clock,
      hasKeys: find(field)?.contains(document.activeElement),
      figures: [stat("attempts"), stat("errors"), stat("active-ms")],
      dial: find('[role="timer"]')?.textContent,
      words: round?.innerText,
      said: document.getElementById("announcer")?.textContent,
      showsText: text?.checkVisibility({ visibilityProperty: true }) ?? false,
      text: text?.textContent,
      next: find("[data-next]")?.textContent,
      showsStage: Boolean(find('[role="application"] > *')),
      showsTarget: Boolean(find("[data-target]")),
      lit: find('[data-testid="phrase"] [data-light="now"]')?.textContent,
      question: find('[aria-label^="Question"]')?.ariaLabel,
      verdict: find("[data-verdict]")?.dataset.verdict,
      spelled: find('[data-testid="spelled"]')?.textContent,
    };
  }, FIELD);
}

export function shouldSee(oracle: Oracle, isBlurred: boolean) {
  const { state, clock, attempts, errors, active } = oracle;
  const hasPanel = state !== "playing" && state !== "intro";
  return {
    state,
    clock,
    ...(state === "playing" && !isBlurred && { hasKeys: true }),
    ...(hasPanel && { figures: [attempts, errors, active] }),
    ...oracle.sight,
  };
}

export function dialOf({ active, clock }: Oracle) {
  const seconds = active / 1000;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${clock}`;
}
