import { t } from "@lingui/core/macro";
import { FORMAT_VERSION } from "../../core/history/version";
import { proseHref } from "../../core/links/proseLink";
import { proseKind, type ProseTest } from "../../core/tests/prose";
import { toPassage } from "../../core/typing/passage";
import { typingPlan, type TypingPlan } from "../../play/typing/plan";
import { asProse } from "../../play/typing/plans/asProse";
import { proseTitle } from "../../play/typing/plans/proseInWords";
import type { SeededText } from "./storage/nextText";

/** Its link names the seed, which is how the history knows what has been typed. */
export function prosePlan(
  test: ProseTest,
  { seed, text, layout }: SeededText,
): TypingPlan {
  const title = proseTitle(test);
  const plan = typingPlan({
    passage: toPassage(text),
    layout,
    rule: "free",
    seconds: test.seconds,
    isBare: test.isBare,
    isRepeat: test.isRepeat,
    source: { kind: "test", href: proseHref({ ...test, seed }) },
    title,
    kind: proseKind(test),
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      caption: t`Typing test`,
      title,
      href: proseHref(test),
    },
  });
  return asProse(plan, test.form);
}
