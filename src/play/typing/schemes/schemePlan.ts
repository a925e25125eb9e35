import { select, t } from "@lingui/core/macro";
import { byPlace } from "../../../platform/keys/byPlace";
import { us } from "../../../core/content/layouts/us";
import { goesByPlace, layoutForKeys } from "../../../core/schemes/keyboard";
import { inputFor } from "../../../core/schemes/respell";
import { SCHEMES } from "../../../core/schemes/schemes";
import type { SchemeName, Script } from "../../../core/typing/script";
import { fingered } from "../ownKeyboard";
import type { TypingPlan } from "../plan";

function objectionTo(scheme: SchemeName): string {
  return t`Turn off your ${select(scheme, { pinyin: "Chinese", romaji: "Japanese", telex: "Vietnamese", hangul: "Korean", other: "Hindi" })} input method: here you type the plain keys. What it writes is not scored.`;
}

/** Gives a round of a key sequence its keyboard, and the scheme's judgement of each key. */
export function withScheme(plan: TypingPlan, { scheme }: Script): TypingPlan {
  const { native } = SCHEMES[scheme];
  const layout = layoutForKeys(
    scheme,
    plan.setup.passage.text,
    plan.layout.origin ?? plan.layout,
    us,
  );
  const typedAt = byPlace(us);
  return {
    ...plan,
    layout: fingered(layout),
    label: { ...plan.label, layout: layout.id },
    emulate: goesByPlace(scheme)
      ? (_, event): string | undefined => typedAt(us, event)
      : plan.emulate,
    speller: {
      inputFor,
      objectTo: (typed, isComposed) =>
        isComposed || native.test(typed) ? objectionTo(scheme) : undefined,
    },
  };
}
