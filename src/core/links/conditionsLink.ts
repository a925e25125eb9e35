import { Refusal } from "../refusal";
import { LEAST_PERCENT, LEAST_WPM, type Conditions } from "../tests/conditions";
import type { Test } from "../tests/test";
import { OFF, ON } from "./testLink";
import { misread, optionsOf, type Query } from "./values";

/** Each switch's option, and the value that turns it on and off. */
const SWITCHES = [
  ["stopsOnWord", "stop", "word", "off"],
  ["hasNoWayBack", "back", "off", "on"],
  ["isBlind", "blind", "on", "off"],
  ["failsOnError", "fail", "error", "off"],
] as const;

const FLOORS = [
  ["leastWpm", "minwpm", LEAST_WPM],
  ["leastPercent", "minaccuracy", LEAST_PERCENT],
] as const;

export type Switch = (typeof SWITCHES)[number][0];

type Asked = Pick<Test, "conditions" | "rule">;

function plainly(value: string): string {
  const lower = value.toLowerCase();
  if (ON.includes(lower)) return "on";
  return OFF.includes(lower) ? "off" : lower;
}

/** A word that must be mended needs Backspace, and a caret that waits shows its error. */
function clashIn(
  { stopsOnWord, hasNoWayBack, isBlind }: Conditions,
  rule: Test["rule"],
): [string, string] | undefined {
  if (stopsOnWord && hasNoWayBack) return ["stop", "back"];
  if (stopsOnWord && isBlind) return ["stop", "blind"];
  return isBlind && rule === "strict" ? ["rule", "blind"] : undefined;
}

export function readConditions(test: Asked): Conditions | Refusal {
  const option = optionsOf(test.conditions);
  let read: Conditions = {};
  for (const [key, name, on, off] of SWITCHES) {
    const value = plainly(option(name) ?? off);
    if (value === on) read = { ...read, [key]: true };
    else if (value !== off)
      return misread(name, option(name) ?? "", {
        kind: "choices",
        choices: [on, off],
      });
  }
  for (const [key, name, { least, most }] of FLOORS) {
    const value = option(name) ?? "off";
    if (plainly(value) === "off") continue;
    const floor = /^\d+$/.test(value) ? Number(value) : NaN;
    if (floor >= least && floor <= most) read = { ...read, [key]: floor };
    else return misread(name, value, { kind: "whole", least, most });
  }
  const [mode, other] = clashIn(read, test.rule) ?? [];
  return mode && other
    ? new Refusal({ code: "link-two-tests", mode, other })
    : read;
}

/** None, for a link that would be refused. */
export function conditionsOf(test: Asked): Conditions {
  const read = readConditions(test);
  return read instanceof Refusal ? {} : read;
}

/** The same test, unless its conditions cannot be read. */
export function withSoundConditions<Own extends Test>(
  test: Own | Refusal,
): Own | Refusal {
  const read = test instanceof Refusal ? test : readConditions(test);
  return read instanceof Refusal ? read : test;
}

function queryOf(conditions: Conditions): Query {
  return [
    ...SWITCHES.filter(([key]) => conditions[key]).map(
      ([, name, on]) => [name, on] as const,
    ),
    ...FLOORS.filter(([key]) => conditions[key]).map(
      ([key, name]) => [name, String(conditions[key])] as const,
    ),
  ];
}

/** A test with some conditions changed, and without whatever they would clash with. */
export function changeConditions<Own extends Asked>(
  test: Own,
  change: Conditions,
): Own {
  const conditions = {
    ...conditionsOf(test),
    ...(change.stopsOnWord && { hasNoWayBack: false, isBlind: false }),
    ...((change.hasNoWayBack || change.isBlind) && { stopsOnWord: false }),
    ...change,
  };
  const rule = change.isBlind ? "free" : test.rule;
  return { ...test, rule, conditions: queryOf(conditions) };
}
