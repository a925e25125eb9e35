import type { Learner } from "../drivers/learner";
import type { Scene } from "./scenes";

/** Something that a person does, a second after the last thing. */
export type Act =
  | "right"
  | "wrong"
  | "backspace"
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
  | "start"
  | "stop"
  | "wait"
  | "sleep, then right"
  | "sleep, then escape";

/** Longer than any count-in, question or silence. */
export const LONG_SLEEP = 100;

async function rightKey({ page, nextCharacter }: Learner, { game }: Scene) {
  if (game.isQuiz) return "y";
  const shown = page.locator('[aria-current="step"]').or(nextCharacter);
  return (await shown.allTextContents())[0] ?? "a";
}

export async function perform(learner: Learner, scene: Scene, act: Act) {
  const { page, round } = learner;
  const field = round.locator("textarea");
  const click = (name: string) => () =>
    round.getByRole("button", { name, exact: true }).click();
  const typeRight = async () => learner.type(await rightKey(learner, scene));
  const escape = () => learner.press("Escape");
  const ways: Record<Act, () => Promise<unknown> | undefined> = {
    right: typeRight,
    wrong: () => learner.type("x"),
    backspace: () => learner.press("Backspace"),
    skip: () => learner.press("Enter"),
    // The window's event too, so that the chart hears one even where the field does not change.
    blur: () =>
      field.evaluate(
        (element) => (element.blur(), dispatchEvent(new Event("blur"))),
      ),
    focus: () =>
      field.evaluate(
        (element) => (element.focus(), dispatchEvent(new Event("focus"))),
      ),
    hide: () => learner.setHidden(true),
    show: () => learner.setHidden(false),
    escape,
    enter: () => learner.press("Enter"),
    click: () => page.getByRole("heading", { level: 1 }).click(),
    restart: click("Restart"),
    restore: click("Restore"),
    start: click("Start"),
    stop: click("Finish for now"),
    wait: () => undefined,
    "sleep, then right": typeRight,
    "sleep, then escape": escape,
  };
  await ways[act]();
}
