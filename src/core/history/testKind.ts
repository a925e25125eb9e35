import { isOfWords, type Test } from "../tests/test";

/** All that makes two tests comparable. Personal bests are stored under it, so its form must not change. */
export function testKind(test: Test): string {
  const { mode, amount, list, extras } = test;
  return [
    "test",
    mode,
    ...(isOfWords(test)
      ? [amount, list, ...extras, test.typedIn ? `@${test.typedIn}` : []].flat()
      : test.length
        ? [test.length]
        : []),
  ].join(":");
}
