import { gameOfStep } from "../../../core/games/steps";
import { canonical } from "../../../core/records/order";
import { wordsIn } from "./makeSteps";
import type { Step } from "./steps";

/** What the teacher chose for a step, without what chance then made of it. Undefined where chance plays no part. */
function recipeOf(step: Step): string | undefined {
  const idsOf = (lessons: readonly { readonly id?: string }[]): unknown[] =>
    lessons.map(({ id }) => id);
  switch (step.kind) {
    case "words":
      return canonical({ ...step, text: wordsIn(step.text) });
    case "drill":
      return canonical({ ...step, text: undefined });
    case "test":
      // One that waits for its words is not yet made.
      return step.text ? canonical({ ...step, text: undefined }) : undefined;
    case "lessons":
    case "layout":
      return step.lessons.length > 0
        ? canonical({ ...step, lessons: idsOf(step.lessons) })
        : undefined;
    case "scheme":
      return step.sheets[0]?.id === undefined
        ? undefined
        : canonical({ ...step, sheets: idsOf(step.sheets) });
    case "text":
    case "prose":
    case "course":
      return undefined;
    default: {
      const recipe = gameOfStep(step).step?.recipeOf?.(step);
      return recipe === undefined ? undefined : canonical(recipe);
    }
  }
}

/** A change that is taken back gives the very text that there was, and so the same link. */
export class StepMemory {
  readonly #made = new Map<string, Step>();

  /** `changed`, unless its recipe has been made before. */
  settled(before: Step, changed: Step): Step {
    const [old, recipe] = [recipeOf(before), recipeOf(changed)];
    if (old !== undefined) this.#made.set(old, before);
    return (
      (recipe === undefined ? undefined : this.#made.get(recipe)) ?? changed
    );
  }
}
