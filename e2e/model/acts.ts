import { expect } from "@playwright/test";
import type { Learner } from "../drivers/learner";

/** What a person does in the round itself. Each activity has its own keys for these. */
export type Move = "right" | "wrong" | "backspace" | "send" | "give up";

/** What a person does around it, the same in every activity. */
export type Deed =
  | "skip"
  | "blur"
  | "focus"
  | "hide"
  | "show"
  | "escape"
  | "enter"
  | "click"
  | "restart"
  | "restore"
  | "reload"
  | "start"
  | "stop"
  | "wait";

/** Each comes a second after the last, but for a wait or a sleep. */
export type Act = Move | Deed | "sleep, then right" | "sleep, then escape";

const MOVES: Act[] = ["right", "wrong", "backspace", "send", "give up"];

export const isMove = (act: Act): act is Move => MOVES.includes(act);
export const onWaking = (act: Act) =>
  act.replace("sleep, then ", "") as Move | Deed;

/** In milliseconds. Longer than any count-in, question, fall or silence. */
export const LONG_SLEEP = 100_000;

export const FIELD = 'textarea, [role="application"]';

export async function perform(learner: Learner, deed: Deed) {
  const { page, round } = learner;
  const field = round.locator(FIELD).first();
  const click = (name: string) =>
    round.getByRole("button", { name, exact: true }).click();
  const ways: Record<Deed, () => Promise<unknown> | undefined> = {
    skip: () => learner.press("Enter"),
    // The window's event too, so that the chart hears one even where the field does not change.
    blur: () =>
      field.evaluate((element) => {
        (element.querySelector<HTMLElement>(":focus") ?? element).blur();
        dispatchEvent(new Event("blur"));
      }),
    focus: () =>
      field.evaluate(
        (element) => (element.focus(), dispatchEvent(new Event("focus"))),
      ),
    hide: () => learner.setHidden(true),
    show: () => learner.setHidden(false),
    escape: () => learner.press("Escape"),
    enter: () => learner.press("Enter"),
    click: () => page.getByRole("heading", { level: 1 }).click(),
    // A game fetches its new round, which may look just like the old. It is announced afresh.
    restart: async () => {
      const line = await page.evaluateHandle(() =>
        document.querySelector("#announcer p"),
      );
      await click("Restart");
      await expect
        .poll(() => line.evaluate((old) => old?.isConnected), {
          intervals: [10],
        })
        .toBeFalsy();
    },
    restore: () => click("Restore"),
    reload: () => page.reload(),
    start: () => click("Start"),
    stop: () => click("Finish for now"),
    wait: () => undefined,
  };
  await ways[deed]();
}
