import { t } from "@lingui/core/macro";
import type { Mark } from "../model/legibility";
import type { Token } from "../model/theme";

export function colourNames(): Record<Token | Mark, string> {
  const keys = t`Keys`;
  const heat = t`The heat map`;
  return {
    paper: t`Page`,
    card: t({ message: "Cards", context: "panels on the page" }),
    ink: t`Text`,
    accent: t`Buttons and the next key`,
    "accent-ink": t`Caret and links`,
    wrong: t`Mistakes`,
    right: t`Successes`,
    goal: t`Pace marker`,
    well: t`Shaded areas`,
    line: t({ message: "Rules", context: "lines on the page" }),
    "line-strong": t`Edges of controls`,
    "ink-soft": t`Quiet text`,
    faded: t`The menu during a round`,
    "on-accent": t`Labels`,
    "accent-wash": t`Highlights`,
    "wrong-wash": t`A mistake’s tint`,
    "right-wash": t`A success’s tint`,
    "heat-slow": heat,
    "heat-missed": heat,
    "finger-little": keys,
    "finger-ring": keys,
    "finger-middle": keys,
    "finger-index": keys,
  };
}
