import { expect, test } from "vitest";
import { formedBy, hangul } from "./hangul";
import { asItIs } from "./scheme";

test.each([
  ["gks", "ㅎ 하 한"],
  ["gksk", "ㅎ 하 한 하나"],
  ["rhkdlf", "ㄱ 고 과 광 과이 과일"],
  ["ekfrdl", "ㄷ 다 달 닭 닭ㅇ 닭이"],
  ["ekfri", "ㄷ 다 달 닭 달갸"],
  ["dhQk", "ㅇ 오 오ㅃ 오빠"],
  ["djRo", "ㅇ 어 얶 어깨"],
  ["gkrry", "ㅎ 하 학 학ㄱ 학교"],
  ["dlTJ.", "ㅇ 이 있 이써 이써."],
  ["hk", "ㅗ ㅘ"],
])("%s forms as %s", (keys, stages) => {
  expect(
    Array.from(keys, (_, at) => formedBy(keys.slice(0, at + 1)).join("")),
  ).toEqual(stages.split(" "));
});

test("every syllable is formed by its own keys", () => {
  const lost = Array.from({ length: 11_172 }, (_, number) =>
    String.fromCharCode(0xac00 + number),
  ).filter((syllable) => {
    const [keys = ""] = hangul.spellings(asItIs(syllable), {});
    return formedBy(keys).join() !== syllable;
  });
  expect(lost).toEqual([]);
});
