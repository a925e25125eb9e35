import { expect, test } from "vitest";
import { USUAL_TEST, type Test } from "../tests/test";
import { summaryFormat } from "./formats";
import { read } from "./read";
import { lessonKind, levelKind, pathTestKind, testOfKind } from "./recordKinds";
import { testKind } from "./testKind";
import { underTerms } from "./records";
import version1 from "./testing/version1.json";

const summary = read(summaryFormat, version1.test.summary)!;
const kindOf = (change: Partial<Test>) =>
  testKind({ ...USUAL_TEST, ...change });

function recordOf(name: string, kind = underTerms(summary, name)) {
  return { ...summary.record!, name, kind };
}

test.each([
  ["15-second test of 200 common words", kindOf({ amount: 15 })],
  [
    "120-second test of 5,000 common words",
    kindOf({ amount: 120, list: 5000 }),
  ],
  [
    "5-minute test of 200 common words, numbers",
    kindOf({ amount: 300, extras: ["numbers"] }),
  ],
  [
    "50-word test of 1,000 common words, capitals, punctuation",
    kindOf({
      mode: "words",
      amount: 50,
      list: 1000,
      extras: ["capitals", "punctuation"],
    }),
  ],
  ["Passage test", kindOf({ mode: "passage", amount: 7 })],
  ["Code test", kindOf({ mode: "code" })],
  ["60-second test on the English (Colemak) layout", pathTestKind(60)],
  ["Lesson left-hand.us/home-1", lessonKind("left-hand.us", "home-1")],
  ["Level 3", levelKind(3)],
])(
  "a best stored as “%s” competes with today's rounds of its kind",
  (phrase, id) => {
    const upgraded = read(summaryFormat, {
      ...summary,
      record: recordOf(phrase),
    });
    expect(upgraded?.record).toEqual(recordOf(id));
    expect(read(summaryFormat, upgraded)).toEqual(upgraded);
  },
);

test("an own text keeps its title, whatever it is", () => {
  const record = recordOf("Level 3", summary.record!.text);
  expect(read(summaryFormat, { ...summary, record })?.record).toEqual(record);
});

test("a kind names its test", () => {
  const long: Test = {
    ...USUAL_TEST,
    mode: "words",
    amount: 50,
    list: 5000,
    extras: ["capitals", "numbers"],
  };
  expect(testOfKind(testKind(long))).toEqual(long);
  expect(testOfKind(pathTestKind(60))).toMatchObject({
    mode: "seconds",
    amount: 60,
  });
  expect(testOfKind(levelKind(1))).toBeUndefined();
});
