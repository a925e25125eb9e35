import * as v from "valibot";
import { expect, test } from "vitest";
import ja from "../../../core/content/languages/ja/common.json";
import ko from "../../../core/content/languages/ko/common.json";
import zh from "../../../core/content/languages/zh/common.json";
import { charactersAMinute } from "../../../core/games/committed";
import { addGameTallies } from "../../../core/games/game";
import { hashOf } from "../../../core/hash";
import { Refusal } from "../../../core/refusal";
import { replay } from "../../../core/round/replay";
import { Player } from "../../../core/round/testing/player";
import type { ImeLanguage } from "../../../core/tests/inputMethods";
import { BACKSPACE, DELETE_WORD } from "../../../core/typing/typing";
import { contentFor, contentOfStep, imeStep } from "./content";
import { contentFormat, type Order } from "./formats";
import { isForming } from "./forming";
import { linesOf } from "./lines";
import { hrefOf, readImeLink } from "./link";
import { imeGame } from "./rules";
import { COMPOSING, writing } from "./writing";

const ORDER: Order = {
  language: "zh",
  mode: "words",
  amount: 5,
  list: 200,
  hasPunctuation: false,
};

function playing(language: ImeLanguage, text: string, more?: Partial<Order>) {
  const setup = {
    game: "ime",
    order: { ...ORDER, language, ...more },
    text,
  } as const;
  return new Player({ activity: writing, setup, pausesOnBlur: true });
}

// The text, its inputs, and then the characters right, the attempts and the errors.
test.each<[ImeLanguage, string, string[], number[]]>([
  ["zh", "我们 学习", ["我们学习了"], [4, 4, 0]],
  ["zh", "我们 学习", ["我们", " ", "\u3000", "学习"], [4, 4, 0]],
  ["zh", "我们 学习", ["我门", "学习"], [3, 4, 1]],
  ["zh", "我们 学习", ["我门", BACKSPACE, "们学习"], [4, 5, 1]],
  ["zh", "我们 学习 好", ["我们学习", DELETE_WORD, "学习好"], [5, 7, 0]],
  ["zh", "好， 好。", ["好,好."], [4, 4, 0]],
  ["zh", "好， 好。", ["好。好，"], [2, 4, 2]],
  ["zh", "好 好", ["𠮷好"], [1, 2, 1]],
  ["ja", "パン、 水。", ["ﾊﾟﾝ，水．"], [5, 5, 0]],
  ["ko", "한국 말", ["한", "국", "\u3000", "말"], [4, 4, 0]],
  ["ko", "한국 말", ["한국 말".normalize("NFD")], [4, 4, 0]],
  ["ko", "한국 말", ["한", " ", "말"], [2, 3, 1]],
  ["ko", "한국 말", ["한", " ", BACKSPACE, "국 말"], [4, 5, 1]],
  ["ko", "한국 말", ["한국어", " ", " ", "말"], [4, 6, 2]],
])("%s: %s, entered as %j", (language, text, inputs, counts) => {
  const player = playing(language, text);
  for (const input of inputs) player.key(input);
  const { state, outcome, log, plan } = player.round;
  const { attempts, errors, committed } = imeGame.tallyOf(state);
  expect([committed?.right, attempts, errors]).toEqual(counts);
  expect(outcome).toBe("finished");
  expect(replay(writing, plan.setup, log).state).toEqual(state);
});

test("composing starts the clock, and what is still being composed at the end counts for nothing", () => {
  const player = playing("zh", "我们 学习 好", { mode: "seconds", amount: 10 });
  player.at(5).key(COMPOSING).at(9).key("我们学").key(COMPOSING).at(15);
  const { state, clock, outcome } = player.round;
  const tally = imeGame.tallyOf(state, clock.banked);
  expect([outcome, tally.attempts]).toEqual(["timed-out", 3]);
  expect(charactersAMinute(tally.committed!)).toBe(18);
  expect(addGameTallies([tally, tally])).not.toHaveProperty("committed");
});

test("a syllable is forming only on the way to the wanted one", () => {
  const { state } = playing("ko", "하나").round;
  expect([..."ㅎ하한할ㄴa"].filter((one) => isForming(state, one))).toEqual([
    "ㅎ",
    "한",
  ]);
});

test("lines break between words", () => {
  expect(linesOf("我们 学习 好", 9)).toEqual([
    { from: 0, to: 3 },
    { from: 3, to: 7 },
  ]);
});

const read = (search: string) => readImeLink([...new URLSearchParams(search)]);

test("a link is read back as it was written, and one for another kind of test is refused", () => {
  const order = { ...ORDER, list: 1000, hasPunctuation: true } as const;
  expect(read(hrefOf(order).split("?")[1]!)).toEqual(order);
  expect(read("words=5&language=zh-CN")).toEqual(ORDER);
  for (const other of [
    "seconds=601",
    "passage=1",
    "minwpm=40",
    "rule=strict",
    "numbers=on",
  ])
    expect(read(`language=ja&${other}`)).toBeInstanceOf(Refusal);
});

// Frozen: seeded links draw on them.
test.each([
  ["zh", zh, /^\p{sc=Han}+$/u, 3887383156, 1685452492],
  ["ja", ja, /^[\p{sc=Han}ぁ-んァ-ヶー]+$/u, 2003177518, 1744399336],
  ["ko", ko, /^[가-힣]+$/u, 98680215, 3291766669],
] as const)(
  "%s keeps its words and its seeded texts",
  (language, list, letters, hash, seeded) => {
    const words = list.words.split(" ");
    expect(new Set(words).size).toBe(1000);
    expect(words.filter((word) => !letters.test(word))).toEqual([]);
    expect(hashOf(list.words)).toBe(hash);
    const longest = contentFor(
      {
        language,
        mode: "words",
        amount: 5000,
        list: 1000,
        hasPunctuation: true,
      },
      words,
      1,
    );
    expect(v.is(contentFormat, longest)).toBe(true);
    expect(hashOf(longest.text)).toBe(seeded);
  },
);

test("a timed step holds the opening of its seed's test, which comes round again", () => {
  const order = { ...ORDER, mode: "seconds", amount: 600 } as const;
  const words = zh.words.split(" ");
  const step = imeStep(order, words, 7);
  const whole = contentFor(order, words, 7).text.split(" ");
  const played = contentOfStep(step)!.text.split(" ");
  expect(step.text).toBe(whole.slice(0, 300).join(" "));
  expect(played).toHaveLength(whole.length);
  expect(played.slice(300, 600).join(" ")).toBe(step.text);
  expect(contentOfStep({ ...step, text: " " })).toBeUndefined();
  expect(contentOfStep({ ...step, text: "好".repeat(99) })).toBeUndefined();
});
