import fc from "fast-check";
import { toKana } from "wanakana";
import { describe, expect, test } from "vitest";
import { Refusal } from "../refusal";
import { replay } from "../round/replay";
import { restFrom, resumePoint, sentenceStart } from "../typing/bookmark";
import { toPassage } from "../typing/passage";
import { asRespelled } from "../typing/respelling";
import { SCHEME_NAMES, type SchemeName } from "../typing/script";
import { BACKSPACE, typing } from "../typing/typing";
import { readingsIn, withReading } from "./corrections";
import { packed, unpacked } from "./packed";
import { romaji } from "./romaji";
import { Rows } from "./rows";
import { refusalOf, spell } from "./spell";
import { typeKeys } from "./testing/typist";

const spelled = (scheme: SchemeName, text: string, isExact = false) =>
  spell(toPassage(text), { scheme, isExact });

function accepts(scheme: SchemeName, text: string, keys: string) {
  const { state } = typeKeys(spelled(scheme, text), keys);
  return (
    state.place.isAtEnd && state.errors === 0 && state.attempts === keys.length
  );
}

// The text, the keys shown, others that are right, and some that are wrong. Bars part them.
const CASES: Record<SchemeName, [string, string, string?, string?][]> = {
  pinyin: [
    ["西安[xī'ān]", "xi'an", "", "xian"],
    ["方案[fang an]", "fang'an", "", "fangan"],
    ["可爱[ke3 ai4]", "ke'ai", "keai"],
    ["你好[NǏHǍO]！", "nihao!", "ni'hao!", "nh!"],
    ["绿(lǜ)", "lv", "", "lu"],
    ["略[lüe]", "lve", "lue"],
    ["去[qu]、来[lai]。", "qu\\lai.", "qv\\lai."],
    ["猫[mao] a 狗[gou]", "mao a gou", "", "mao 'a gou"],
    ["好[hao]……好[hao]——好[hao]", "hao^hao_hao", "", "hao......hao--hao"],
    ["“好[hao]…………”⋯⋯", '"hao^^"^'],
    ["好[hao]…1-2 ls --all", "hao...1-2 ls --all"],
    [
      "《一[yi]》、『二[er]』·〔三[san]〕",
      "<yi>\\{er}`[san]",
      "<yi>/[er]`[san]",
    ],
    ["，；：？（）～￥¥", ",;:?()~$$"],
  ],
  romaji: [
    ["すし", "sushi", "susi|suci"],
    ["なつ", "natsu", "natu"],
    ["しゃしん", "shashinn", "syasinn|sixyashin'|shilyasixn", "shashin"],
    ["さんぽ", "sanpo", "sannpo|san'po|saxnpo", "sampo|sannnpo"],
    ["きんようび", "kin'youbi", "kinnyoubi", "kinyoubi"],
    ["れんあい", "ren'ai", "rennai", "renai"],
    ["みんな", "min'na", "minnna", "minna"],
    ["マッチ", "macchi", "matti|maxtuti|maltsuchi", "mactti"],
    ["ハロウィン", "harowinn", "harowhinn|harouxinn"],
    ["サンウィ", "sanwi", "sannuxi", "sanuxi"],
    ["わたしはほんをよむ。", "watashihahonwoyomu.", "", "watashiwahonoyomu."],
    ["ｺｰﾋｰとﾊﾟﾝ？", "ko-hi-topann?"],
    ["学校[がっこう]へ行（い）って", "gakkouheitte", "gaxtukouheixtute"],
    ["切[きっ]手[て]", "kitte"],
    ["えっ、っっあ", "extsu,xtsuxtsua"],
    ["まっちゃ", "maccha", "matcha|mattya|maccya|matchixya", "matcya|matca"],
    ["こっち", "kocchi", "kotchi"],
    ["くぅぐぃすぁずぁ", "kuxuguxisuxazuxa", "kwugwiswazwa"],
    ["ぐぅぐぇぐぉすぃずぉ", "guxuguxeguxosuxizuxo", "gwugwegwoswizwo"],
    ["すっっごい", "suxtsuggoi", "sugggoi|suxxtugoi"],
    ["あっうっいぇ", "axtsuuxtsuye", "awwuyye", "auuyye"],
    ["あ…", "a...", "az."],
  ],
  telex: [
    ["việt", "vieetj", "vieejt|vietej|vietje", "vietj|vjieet|vijeet"],
    ["người", "nguwowif", "nguowif|ngwowfi|nguoiwf", "nguoif"],
    ["nước", "nuwowcs", "nuwocs|nwocs|nuowcs|nuwocws", "nuocs"],
    ["hòa", "hoaf", "hofa"],
    ["hoà", "hoaf", "hofa"],
    ["quý", "quys", "", "qusy"],
    ["đâu", "ddaau", "dadau|dauad"],
    ["Ăn", "Awn", "AWn", "awn"],
    ["VIỆT NAM", "VIEETJ NAM", "VIEeTj NAM"],
    ["soóc", "sooocs", "", "soocs"],
    ["vie\u0323\u0302t, wifi!", "vieetj, wifi!"],
  ],
  hangul: [
    ["한글", "gksrmf", "GKSrMF", "gksRmf"],
    ["꽃", "Rhc", "RHc", "rrhc"],
    ["있어요?", "dlTdjdy?", "dlTDjdy?", "dlttdjdy?"],
    ["왜 닭, 3개", "dho ekfr, 3ro", "", "dhO ekfr, 3ro"],
    ["\u1112\u1161\u11abㅋㅋ", "gkszz"],
  ],
  inscript: [
    ["किताब", "kfley", "", "fkley"],
    ["शिक्षा", "Mfkd<e", "Mf&e"],
    ["ज्ञान", "pd}ev", "%ev"],
    ["धर्म", "Ojdc", "O$c"],
    ["ग्राम", "idjec", "i#ec"],
    ["\u095bरा", "p]je"],
    ["क्\u200dष १२ 3।", "kd< 12 3>"],
  ],
};

describe.each(SCHEME_NAMES)("%s", (scheme) => {
  test.each(CASES[scheme])(
    "%s is %s",
    (...[text, shown, right = "", wrong = ""]) => {
      const passage = spelled(scheme, text);
      const others = (list: string) => list.split("|").filter(Boolean);
      expect([passage.text, passage.script.unspelled]).toEqual([shown, ""]);
      expect(
        [shown, ...others(right)].filter(
          (keys) => !accepts(scheme, text, keys),
        ),
      ).toEqual([]);
      expect(
        others(wrong).filter((keys) => accepts(scheme, text, keys)),
      ).toEqual([]);
    },
  );

  const anyText = fc
    .array(
      fc.oneof(
        fc.constantFrom(
          ...CASES[scheme].map(([text]) => text),
          " ",
          "\n",
          "😀",
          "猫",
          "é",
        ),
        fc.string({ unit: "grapheme", maxLength: 3 }),
      ),
      { maxLength: 12 },
    )
    .map((parts) => parts.join(""));

  test("any text makes a passage that its shown keys finish, and rows that hold all of it", () => {
    fc.assert(
      fc.property(anyText, fc.integer({ min: 1, max: 60 }), (text, room) => {
        const passage = spelled(scheme, text);
        fc.pre(refusalOf(passage) === undefined);
        expect(passage.text).toMatch(/^[!-~]+([ \n][!-~]+)*$/);
        expect(typeKeys(passage, passage.text).state.place.isAtEnd).toBe(true);
        expect(unpacked(packed(passage))).toEqual(passage);
        const rows = new Rows(
          { ...passage, length: passage.text.length },
          room,
        ).slice(0, Infinity);
        const signs = rows.flatMap(({ cells }) => cells.flat());
        expect(
          signs.map(({ from, to }) => passage.text.slice(from, to)).join(""),
        ).toBe(passage.text);
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  test("whatever is typed and rubbed out, the journal scores the same, and each piece keeps its keys", () => {
    const text = CASES[scheme].map(([native]) => native).join(" ");
    const passage = spelled(scheme, text);
    const other = CASES[scheme]
      .map(([, shown, right]) => right?.split("|")[0] || shown)
      .join(" ");
    fc.assert(
      fc.property(
        fc.array(fc.nat(other.length), { maxLength: 8 }),
        (stumbles) => {
          // At each stumble, the last two keys are rubbed out and typed again.
          const keys = Array.from(other).flatMap((key, index) =>
            index > 0 && stumbles.includes(index)
              ? [key, BACKSPACE, BACKSPACE, other[index - 1]!, key]
              : key,
          );
          const { state, log } = typeKeys(passage, keys, "free");
          expect([state.passage.text, state.errors]).toEqual([other, 0]);
          expect(replay(typing, { passage, rule: "free" }, log).state).toEqual(
            state,
          );
          for (const [start, shown] of passage.script.pieces)
            if (shown === " ")
              expect(other[asRespelled(start, state.respelling)]).toBe(" ");
        },
      ),
      { seed: 6, numRuns: 30 },
    );
  });
});

test("WanaKana, as an input method, makes each kana from the keys that are shown for it", () => {
  const kana = Array.from({ length: 83 }, (_, index) =>
    String.fromCharCode(0x3041 + index),
  );
  const words = [
    ...kana,
    ...Array.from("きしちにひみりぎじびぴ").flatMap((first) =>
      Array.from("ゃゅょ", (small) => `っ${first}${small}んや`),
    ),
  ];
  // It lacks Mozc's xtsu, xwa and wy-.
  const comparable = words.filter((word) => !/^[っゎゐゑ]$|^っに/.test(word));
  const made = comparable.map((word) =>
    toKana(spelled("romaji", word).text, { IMEMode: true }),
  );
  expect(made).toEqual(comparable);
});

test("a lone n is enough before a mark", () => {
  expect(spelled("romaji", "ほん。パンー").text).toBe("honn.pann-");
  for (const keys of ["hon.pan-", "honn.pan-", "hon.paxn-"])
    expect(accepts("romaji", "ほん。パンー", keys)).toBe(true);
  expect(accepts("romaji", "ほん。し", "hon.si")).toBe(true);
  expect(accepts("romaji", "ほん。し", "hox.si")).toBe(false);

  const passage = spelled("romaji", "ほん。し");
  const keys = [..."hon.s", BACKSPACE, BACKSPACE, ..."n.si"];
  const { state, log } = typeKeys(passage, keys, "free");
  expect([state.passage.text, state.errors]).toEqual(["honn.si", 0]);
  expect(replay(typing, { passage, rule: "free" }, log).state).toEqual(state);
});

test("the shown keys follow the learner's spelling, and go back with Backspace", () => {
  const passage = spelled("romaji", "しお");
  expect(typeKeys(passage, "si", "free").state.passage.text).toBe("sio");
  expect(
    typeKeys(passage, ["s", "i", BACKSPACE], "free").state.passage.text,
  ).toBe("shio");
});

test("a wrong key is one error, and the other spellings stay open", () => {
  const { state } = typeKeys(spelled("romaji", "し"), "sxi");
  expect([
    state.attempts,
    state.errors,
    state.place.correct,
    state.place.isAtEnd,
  ]).toEqual([3, 1, 2, true]);
});

test("the rule of shown keys alone makes another spelling an error", () => {
  const { state } = typeKeys(spelled("romaji", "し", true), "sihi");
  expect([state.errors, state.place.isAtEnd]).toEqual([1, true]);
});

test("what has no keys is shown, skipped and named", () => {
  expect(spelled("romaji", "猫 と 犬 が 😀")).toMatchObject({
    text: "to ga",
    asides: [
      [0, "猫 "],
      [3, "犬 "],
      [5, " 😀"],
    ],
    script: { unspelled: "猫 犬" },
  });
  expect(spelled("hangul", "韓 ok?").script.unspelled).toBe("韓 o k");
  expect(spelled("inscript", "कौन? ok").script.unspelled).toBe("? o k");
  expect(spelled("telex", "señor ç").script.unspelled).toBe("ñ ç");
  expect(refusalOf(spelled("romaji", "日本"))?.reason).toEqual({
    code: "nothing-spelled",
    scheme: "romaji",
    unspelled: "日 本",
  });
});

test("brackets that hold no reading stay in the text", () => {
  expect(spelled("pinyin", "猫[mao](cat)").text).toBe("mao(cat)");
  expect(
    spelled("pinyin", "中国[zhong guo]，中国(China)").script.unspelled,
  ).toBe("中 国");
  expect([...romaji.split("山(1)")].map(({ shown }) => shown).join("")).toBe(
    "山(1)",
  );
});

test("a teacher gives a reading in kana or romaji, and is told when one does not fit", () => {
  const correct = (scheme: SchemeName, text: string, typed: string) =>
    withReading(
      text,
      [...readingsIn(text, scheme, undefined)][0]!,
      typed,
      scheme,
    );
  expect(correct("romaji", "あの山だ", "yama")).toBe("あの山[やま]だ");
  expect(
    ["honn", "hon"].map((typed) => correct("romaji", "本", typed)),
  ).toEqual(["本[ほん]", "本[ほん]"]);
  expect(correct("romaji", "一ヶ月", "ikkagetsu")).toBe("一ヶ月[いっかげつ]");
  expect(correct("romaji", "山[さん]だ", "")).toBe("山だ");
  expect(correct("pinyin", "银行[yin xing]。", "yínháng")).toBe(
    "银行[yin hang]。",
  );
  expect(correct("pinyin", "银行", "hang")).toBeInstanceOf(Refusal);
});

test("a long text is carried on from the start of a sign", () => {
  const passage = spelled("romaji", "あの山[やま]だ");
  const rest = restFrom(passage, resumePoint(passage, "anoyam".length));
  expect([rest.text, rest.script?.pieces[0]]).toEqual([
    "yamada",
    [0, "山", "や"],
  ]);
});

test("under the free rule, Space in a text without spaces is one wrong key", () => {
  const { state } = typeKeys(spelled("romaji", "あおいそら。"), "a ", "free");
  expect(state.place).toMatchObject({
    cursor: 2,
    uncorrected: 1,
    isAtEnd: false,
  });
});

test("a restart goes back to the native full stop", () => {
  expect(sentenceStart(spelled("romaji", "あお。うえお"), 5)).toBe(3);
});
