import {
  misread,
  optionsOf,
  readChoice,
  type Query,
} from "../../../core/links/values";
import { Refusal, type CommonReason } from "../../../core/refusal";
import { LENGTH, type ArcadeOrder } from "./formats";
import { isEnoughKeys, keysNamedIn } from "./keys";

export type LinkReason = CommonReason | { readonly code: "too-few-keys" };

const PERCENT = { least: 0, most: 100 } as const;

function readWhole(
  name: string,
  value: string | undefined,
  range: { readonly least: number; readonly most: number },
): number | Refusal | undefined {
  if (value === undefined) return undefined;
  const whole = /^\d+$/.test(value) ? Number(value) : NaN;
  return whole >= range.least && whole <= range.most
    ? whole
    : misread(name, value, { kind: "whole", ...range });
}

export function readOrder(query: Query): ArcadeOrder | Refusal<LinkReason> {
  const option = optionsOf(query);
  const keys = option("keys") ?? "";
  const length = readWhole("length", option("length"), LENGTH);
  const accuracy = readWhole("accuracy", option("accuracy"), PERCENT);
  const timer = readChoice("timer", option("timer"), ["on", "off"]);
  if (keys !== "" && !isEnoughKeys(keys))
    return new Refusal({ code: "too-few-keys" });
  if (length instanceof Refusal) return length;
  if (accuracy instanceof Refusal) return accuracy;
  if (timer instanceof Refusal) return timer;
  return {
    keys: keysNamedIn(keys).join(""),
    length,
    passMark: accuracy === undefined ? undefined : accuracy / PERCENT.most,
    isUntimed: timer === "off",
  };
}
