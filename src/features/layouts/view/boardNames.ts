import { plural, t } from "@lingui/core/macro";
import type { Board } from "../../../core/boards/boards";
import type { Preset } from "../../../core/boards/fingering";

function ortholinear(keys: number): string {
  return t`Ortholinear, ${plural(keys, { one: "# key", other: "# keys" })}`;
}

function split(keys: number): string {
  return t`Split, ${plural(keys, { one: "# key", other: "# keys" })}`;
}

export function boardNames(): [Board | "", string][] {
  return [
    ["", t`The layout’s own`],
    ["ansi", "ANSI"],
    ["iso", "ISO"],
    ["jis", "JIS"],
    ["abnt", "ABNT"],
    ["ortho48", ortholinear(48)],
    ["ortho60", ortholinear(60)],
    ["split36", split(36)],
    ["split42", split(42)],
    ["split58", split(58)],
  ];
}

/** The angle mod is for staggered rows. */
export function presetNames(onMatrix: boolean): [Preset, string][] {
  const usual: [Preset, string] = [
    "usual",
    t({ message: "Usual", context: "keyboard" }),
  ];
  return onMatrix ? [usual] : [usual, ["angle", t`Angle mod`]];
}
