import { t } from "@lingui/core/macro";
import { LENGTHS } from "../../../core/tests/lengths";
import type { RoundActor } from "../../../core/round/machine";
import {
  EXTRAS,
  isOfWords,
  LISTS,
  USUAL_TEST,
  type Test,
} from "../../../core/tests/test";
import type { Command } from "../../../play/commands";
import { lengthNames } from "../../../play/typing/plans/lengthsInWords";
import {
  extraInWords,
  testTitle,
  testWords,
} from "../../../play/typing/plans/testInWords";
import { lastTest } from "../../../platform/storage/chosenTest";
import { changedHref, ownTestAt } from "./links";
import { moreCommands } from "./moreCommands";
import { inOwnLanguage } from "../../../play/typing/ownKeyboard";

const AMOUNTS: readonly (readonly [Test["mode"], readonly number[]])[] = [
  ["seconds", [15, 30, 60, 120]],
  ["words", [10, 25, 50, 100]],
  ["passage", [0]],
  ["code", [0]],
];

/** Each changes one thing about the test that is open, or else about the one last chosen. */
export function testCommands(round?: RoundActor): Command[] {
  const open = ownTestAt(location.hash);
  const usual = ownTestAt(inOwnLanguage(undefined)) ?? USUAL_TEST;
  const from = open ?? ownTestAt(inOwnLanguage(lastTest(""))) ?? usual;
  const ofWords = isOfWords(from) ? from : usual;
  const command = (name: string, test: Test, isCurrent: boolean): Command => ({
    kind: "test",
    name,
    words: t`typing speed test`,
    isCurrent,
    href: changedHref(location.hash, { ...test, seed: undefined }),
  });
  return [
    { kind: "test", name: t`Take a test`, href: "#/test" },
    ...AMOUNTS.flatMap(([mode, amounts]) =>
      amounts.map((amount) => {
        const test = {
          ...from,
          mode,
          amount,
          length: undefined,
          typedIn: ofWords.typedIn,
        };
        const isOpen = open?.mode === mode && open.amount === amount;
        return command(testTitle(test), test, isOpen);
      }),
    ),
    ...LENGTHS.map((length) =>
      command(
        t`Passage: ${{ name: lengthNames()[length] }}`,
        { ...from, mode: "passage", amount: 0, length },
        false,
      ),
    ),
    ...LISTS.slice(0, ofWords.typedIn ? 2 : undefined).map((list) =>
      command(
        t`Test on ${{ words: testWords({ ...ofWords, list, extras: [] }) }}`,
        { ...ofWords, list },
        open === ofWords && open.list === list,
      ),
    ),
    ...EXTRAS.map((each) => {
      const extra = extraInWords(each);
      const isOn = ofWords.extras.includes(each);
      const extras = EXTRAS.filter((one) =>
        one === each ? !isOn : ofWords.extras.includes(one),
      );
      const name = isOn ? t`Test without ${extra}` : t`Test with ${extra}`;
      return command(name, { ...ofWords, extras }, false);
    }),
    command(
      from.isBare ? t`Test with the figures shown` : t`Test with the text only`,
      { ...from, isBare: !from.isBare },
      false,
    ),
    ...moreCommands(round),
    { kind: "test", name: t`Dictation`, href: "#/dictation" },
  ];
}
