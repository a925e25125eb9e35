import { TYPED_LANGUAGES, typedLanguageOf } from "../layouts/typedLanguages";
import { Refusal } from "../refusal";
import { isOfWords, type Test } from "../tests/test";
import { misread, optionsOf, type Query } from "./values";

export function readLanguage(written: string): string | Refusal {
  return (
    typedLanguageOf(written) ??
    misread("language", written, { kind: "choices", choices: TYPED_LANGUAGES })
  );
}

/** Only English has more than 1,000 words. */
export function testInLanguage(test: Test, language: string): Test {
  if (!isOfWords(test) || language === "en")
    return { ...test, typedIn: undefined };
  return { ...test, typedIn: language, list: test.list === 200 ? 200 : 1000 };
}

/** Adds a link's layout to its test, and to one of words its language. */
export function withLanguageOf(query: Query, test: Test): Test | Refusal {
  const option = optionsOf(query);
  const [written, layout] = [option("language"), option("layout")];
  const laid = layout === undefined ? test : { ...test, layout };
  if (written === undefined || !isOfWords(test)) return laid;
  const language = readLanguage(written);
  return language instanceof Refusal
    ? language
    : testInLanguage(laid, language);
}
