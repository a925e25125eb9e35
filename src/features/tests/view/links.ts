import { readPassageLink } from "../../../core/links/passageLink";
import { testHref } from "../../../core/links/testLink";
import { Refusal } from "../../../core/refusal";
import type { Test } from "../../../core/tests/test";
import { pathOf, queryOf } from "../../../platform/address";

export const FREE_TYPING = "#/test?material=none";

/** Those that the code feature reads. */
const CODE_OPTIONS = ["language", "indents"];

/** The test at a link, as far as all kinds of test are alike. */
export function testAt(hash: string): Test | Refusal {
  const query = queryOf(hash);
  const isCode =
    query.has("language") &&
    !["code", "words", "seconds", "passage"].some((mode) => query.has(mode));
  return readPassageLink(isCode ? [...query, ["code", "any"]] : [...query]);
}

/** The link to a test that was read from `hash` and then changed. Code keeps its language. */
export function changedHref(hash: string, test: Test): string {
  const kept = [...queryOf(hash)].filter(
    ([name]) =>
      test.mode === "code" && CODE_OPTIONS.includes(name.toLowerCase()),
  );
  return [testHref(test), new URLSearchParams(kept).toString()]
    .filter(Boolean)
    .join("&");
}

/** The test that an address opens, unless it is another screen's, of other material or refused. */
export function ownTestAt(hash = ""): Test | undefined {
  const isOwn = pathOf(hash) === "/test" && !queryOf(hash).has("material");
  const test = isOwn ? testAt(hash) : undefined;
  return test instanceof Refusal ? undefined : test;
}
