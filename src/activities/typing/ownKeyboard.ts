import { createStore, type Store } from "../../browser/store";
import { us } from "../../content/layouts/us";
import type { Course } from "../../engine/courses/course";
import { strokeFor, type Layout } from "../../engine/layouts/layout";

/** What follows from the learner's choice of layout. */
export interface OwnKeyboard {
  readonly layout: Layout;
  /** Left out, it is the English course. */
  readonly course?: Course;
  /** Set if keys count by their places, whatever the computer is set to. */
  readonly emulate?: (
    layout: Layout,
    event: KeyboardEvent,
  ) => string | undefined;
}

/** Undefined only until a chosen layout has first been fetched. */
export const ownKeyboard: Store<OwnKeyboard | undefined> = createStore<
  OwnKeyboard | undefined
>(undefined);

/** Someone whose layout has no Latin letters switches to the US one for English. */
export function layoutForEnglish(): Layout {
  const { layout = us } = ownKeyboard.get() ?? {};
  return strokeFor(layout, "e") ? layout : us;
}

export function layoutFor(text: string): Layout {
  return /^\P{L}*[a-z]/iu.test(text)
    ? layoutForEnglish()
    : (ownKeyboard.get()?.layout ?? us);
}
