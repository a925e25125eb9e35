import { t } from "@lingui/core/macro";
import {
  conditionsOf,
  withSoundConditions,
} from "../../../core/links/conditionsLink";
import { readPassageLink } from "../../../core/links/passageLink";
import { asksForProse, readProseLink } from "../../../core/links/proseLink";
import { optionsOf, type Query } from "../../../core/links/values";
import { Refusal } from "../../../core/refusal";
import {
  CODE_LANGUAGES,
  LANGUAGE_IDS,
} from "../../../core/tests/codeLanguages";
import { CONDITIONS, EXTRAS, isOfWords } from "../../../core/tests/test";
import { conditionsInWords } from "../../../play/typing/plans/conditionsInWords";
import { lengthNames } from "../../../play/typing/plans/lengthsInWords";
import { proseTitle } from "../../../play/typing/plans/proseInWords";
import { testTitle, testWords } from "../../../play/typing/plans/testInWords";
import { typedLanguageOf } from "../../../core/layouts/typedLanguages";
import { languageName } from "../../../i18n/typedLanguages";

const WORDED: readonly string[] = [
  ...["seconds", "words", "passage", "code", "list", "length", "material"],
  ...["copy", "bare", "rule", ...EXTRAS, ...CONDITIONS],
];

function kindInWords(query: Query): string[] {
  const option = optionsOf(query);
  if (asksForProse(option)) {
    const test = readProseLink(query);
    return test instanceof Refusal ? [] : [proseTitle(test)];
  }
  if (option("material") === "none") return [t`Free typing`];
  const test = withSoundConditions(readPassageLink(query));
  if (test instanceof Refusal) return [];
  if (option("material") === "ten-key")
    return [t`Ten-key`, ...(option("seconds") ? [testTitle(test)] : [])];
  return [
    testTitle(test),
    isOfWords(test) && testWords(test),
    test.length && lengthNames()[test.length],
    test.isBare && t`Text only`,
    test.rule === "strict" && t`Strict`,
    ...conditionsInWords(conditionsOf(test)),
  ].flatMap((words) => words || []);
}

export function isATest(search: string): boolean {
  return kindInWords([...new URLSearchParams(search)]).length > 0;
}

/** "60-second test · 200 common words". An option that has no words here is shown as its link has it. */
export function testInWords(search: string): string {
  const query = [...new URLSearchParams(search)];
  const kind = kindInWords(query);
  const others = query
    .filter(([name]) => kind.length === 0 || !WORDED.includes(name))
    .map(([name, value]) => {
      const id = name === "language" && LANGUAGE_IDS.find((id) => id === value);
      const typed = name === "language" && !id && typedLanguageOf(value);
      if (typed) return languageName(typed);
      return id ? CODE_LANGUAGES[id] : `${name}=${value}`;
    });
  return [...kind, ...others].join(" · ");
}
