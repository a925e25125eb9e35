import { t } from "@lingui/core/macro";
import type { Material } from "../../../core/content/tests/material";
import { FORMAT_VERSION } from "../../../core/history/version";
import { testHref } from "../../../core/links/testLink";
import { testKind } from "../../../core/history/testKind";
import type { Test } from "../../../core/tests/test";
import { testPiece, testWordsText } from "../../../core/tests/testText";
import { toPassage } from "../../../core/typing/passage";
import { freshSeed } from "../../../platform/chance";
import { typingPlan, type TypingPlan } from "../plan";
import { testTitle } from "./testInWords";
import { layoutForEnglish } from "../ownKeyboard";

/** A test without a seed gets a new one, which its result can then offer again. */
export function testPlan(
  test: Test,
  {
    words,
    pieces,
    layout = layoutForEnglish(),
    write = testWordsText,
  }: Material,
): TypingPlan {
  const seed = test.seed ?? freshSeed();
  const piece = pieces.length > 0 ? testPiece(test, pieces, seed) : undefined;
  const title = testTitle(test);
  return typingPlan({
    passage: toPassage(piece?.text ?? write(test, words, seed)),
    layout,
    rule: test.rule,
    seconds: test.mode === "seconds" ? test.amount : undefined,
    isBare: test.isBare,
    isRepeat: test.isRepeat,
    source: { kind: "test", href: testHref({ ...test, seed }) },
    title: piece?.title ?? title,
    kind: testKind(test),
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      caption: t`Typing test`,
      title,
      href: testHref(test),
    },
  });
}
