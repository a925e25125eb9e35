import { Refusal } from "../refusal";
import {
  ANY_SECONDS,
  CONDITIONS,
  EXTRAS,
  isOfWords,
  LISTS,
  USUAL_TEST,
  WORDS,
  type Test,
} from "../tests/test";
import { RULES } from "../typing/typing";
import { misread, optionsOf, readChoice, type Query } from "./values";

const MODES = ["seconds", "words", "passage", "code"] as const;
export const ON: readonly string[] = ["1", "on", "true", "yes"];
export const OFF: readonly string[] = ["0", "off", "false", "no"];

interface Limits {
  readonly least: number;
  readonly most: number;
}

function readAmount(
  mode: Test["mode"],
  value: string,
  seconds: Limits,
): number | Refusal {
  const amount = /^\d+$/.test(value) ? Number(value) : NaN;
  if (mode === "passage" || mode === "code") {
    if (value.toLowerCase() === "any") return 0;
    return amount >= 1
      ? amount
      : misread(mode, value, { kind: "any-or-number" });
  }
  const { least, most } = mode === "seconds" ? seconds : WORDS;
  if (amount >= least && amount <= most) return amount;
  return misread(mode, value, { kind: "whole", least, most });
}

export function readTestLink(
  query: Query,
  seconds: Limits = ANY_SECONDS,
): Test | Refusal {
  const option = optionsOf(query);
  const [mode = USUAL_TEST.mode, other] = MODES.filter(
    (name) => option(name) !== undefined,
  );
  if (other !== undefined)
    return new Refusal({ code: "link-two-tests", mode, other });

  const amount = readAmount(
    mode,
    option(mode) ?? String(USUAL_TEST.amount),
    seconds,
  );
  if (amount instanceof Refusal) return amount;
  const list = readChoice("list", option("list"), LISTS) ?? USUAL_TEST.list;
  if (list instanceof Refusal) return list;
  const rule = readChoice("rule", option("rule"), RULES) ?? USUAL_TEST.rule;
  if (rule instanceof Refusal) return rule;

  const switchOf = (name: string): string =>
    option(name)?.toLowerCase() ?? "off";
  const unclear = [...EXTRAS, "bare", "repeat"].find(
    (name) => ![...ON, ...OFF].includes(switchOf(name)),
  );
  if (unclear !== undefined)
    return misread(unclear, switchOf(unclear), {
      kind: "choices",
      choices: ["on", "off"],
    });
  const isOn = (name: string): boolean => ON.includes(switchOf(name));

  return {
    mode,
    amount,
    list,
    extras: EXTRAS.filter(isOn),
    rule,
    isBare: isOn("bare"),
    seed: option("seed"),
    isRepeat: isOn("repeat") && option("seed") !== undefined,
    conditions: CONDITIONS.filter(option).map((name) => [name, switchOf(name)]),
  };
}

export function testHref(test: Test): string {
  const { mode, amount, list, extras, rule, isBare, seed } = test;
  const options = [
    `${mode}=${amount || "any"}`,
    isOfWords(test) && list !== USUAL_TEST.list && `list=${list}`,
    ...(isOfWords(test) ? extras.map((extra) => `${extra}=on`) : []),
    isOfWords(test) && test.typedIn && `language=${test.typedIn}`,
    test.layout && `layout=${encodeURIComponent(test.layout)}`,
    mode === "passage" && test.length && `length=${test.length}`,
    rule !== USUAL_TEST.rule && `rule=${rule}`,
    isBare && "bare=on",
    ...test.conditions.map(
      ([name, value]) => `${name}=${encodeURIComponent(value)}`,
    ),
    seed !== undefined &&
      `seed=${encodeURIComponent(seed)}${test.isRepeat ? "&repeat=on" : ""}`,
  ];
  return `#/test?${options.filter(Boolean).join("&")}`;
}
