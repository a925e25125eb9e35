import { readTestLink, testHref } from "../../../core/links/testLink";
import { misread, optionsOf, type Query } from "../../../core/links/values";
import { Refusal } from "../../../core/refusal";
import { IME_LANGUAGES, imeLanguageOf } from "../../../core/tests/inputMethods";
import {
  CONDITIONS,
  SECONDS,
  USUAL_TEST,
  type Test,
} from "../../../core/tests/test";
import type { Order } from "./formats";

const OTHER_TESTS = ["passage", "code", "material", "length", ...CONDITIONS];

export function readImeLink(query: Query): Order | Refusal {
  const option = optionsOf(query);
  const tag = option("language") ?? "";
  const language = imeLanguageOf(tag);
  if (language === undefined)
    return misread("language", tag, {
      kind: "choices",
      choices: IME_LANGUAGES,
    });
  const other = OTHER_TESTS.find(option);
  if (other !== undefined)
    return new Refusal({
      code: "link-two-tests",
      mode: other,
      other: "language",
    });
  const test = readTestLink(query, SECONDS);
  if (test instanceof Refusal) return test;
  if (test.rule === "strict")
    return misread("rule", test.rule, { kind: "choices", choices: ["free"] });
  if (test.extras.includes("numbers"))
    return misread("numbers", "on", { kind: "choices", choices: ["off"] });
  return {
    language,
    mode: test.mode === "words" ? "words" : "seconds",
    amount: test.amount,
    list: test.list === 200 ? 200 : 1000,
    hasPunctuation: test.extras.includes("punctuation"),
  };
}

export function testOf({ mode, amount, list, hasPunctuation }: Order): Test {
  const extras = hasPunctuation ? (["punctuation"] as const) : [];
  return { ...USUAL_TEST, mode, amount, list, extras };
}

export function hrefOf(order: Order): string {
  return `${testHref(testOf(order))}&language=${order.language}`;
}
