import { t } from "@lingui/core/macro";
import type { Piece } from "../../core/content/tests/material";
import { FORMAT_VERSION } from "../../core/history/version";
import { CODE_LANGUAGES, codeKind } from "../../core/tests/codeLanguages";
import { testPiece } from "../../core/tests/testText";
import { toPassage } from "../../core/typing/passage";
import { codeTestTitle } from "../../i18n/code";
import { freshSeed } from "../../platform/chance";
import { typingPlan, type TypingPlan } from "../../play/typing/plan";
import { underConditions } from "../../play/typing/plans/underConditions";
import type { Painter } from "./content/colour";
import { codeHref, type CodeTest } from "./model/codeLink";
import { withIndents, type Indents } from "./model/indents";

export interface CodeOrder {
  readonly test: CodeTest;
  /** The link's, or else the learner's own. */
  readonly indents: Indents;
  readonly snippets: readonly Piece[];
  readonly paint: Painter;
}

export function codePlan(order: CodeOrder): TypingPlan {
  const { test, indents, snippets, paint } = order;
  const seed = test.seed ?? freshSeed();
  const { title = "", text = "" } = testPiece(test, snippets, seed) ?? {};
  const kind = { language: test.language, typesIndents: indents === "typed" };
  const language = CODE_LANGUAGES[test.language];
  const plan = typingPlan({
    passage: paint(withIndents(toPassage(text), indents)),
    rule: test.rule,
    isBare: test.isBare,
    isRepeat: test.isRepeat,
    source: { kind: "test", href: codeHref({ ...test, seed, indents }) },
    // It is all that a certificate and the list of rounds say of the text.
    title: kind.typesIndents
      ? t`${language}, indents typed: ${title}`
      : t`${language}: ${title}`,
    kind: codeKind(kind),
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      caption: t`Typing test`,
      title: codeTestTitle({ ...kind, typesIndents: false }),
      href: codeHref(test),
    },
  });
  return underConditions(plan, test);
}
