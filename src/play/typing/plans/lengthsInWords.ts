import { t } from "@lingui/core/macro";
import type { Length } from "../../../core/tests/lengths";

export function lengthNames(): Readonly<Record<Length, string>> {
  return {
    short: t`Short`,
    medium: t({ message: "Medium", context: "length of a text" }),
    long: t`Long`,
    longest: t`Longest`,
  };
}
