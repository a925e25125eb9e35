import type { Layout } from "./layout";

/** All that a layout may have a stroke for. */
export function inputsOf({ keys, longerWays }: Layout): string[] {
  return [
    ...[" ", "\n", "Backspace"],
    ...Object.values(keys).flat(),
    ...(longerWays?.keys() ?? []),
  ];
}
