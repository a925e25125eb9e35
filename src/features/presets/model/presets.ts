import { nameKey } from "../../../core/records/named";
import { compareText } from "../../../core/records/order";
import type { Preset } from "../../../core/tests/preset";

export interface Listed {
  readonly preset: Preset;
  /** Its name, with a number if another computer made one of that name too. */
  readonly name: string;
}

/** In the order of their names. */
export function listed(presets: readonly Preset[]): Listed[] {
  const taken = new Set(presets.map(({ name }) => nameKey(name)));
  const seen = new Set<string>();
  return presets
    .toSorted((a, b) => a.name.localeCompare(b.name) || compareText(a.id, b.id))
    .map((preset) => {
      let { name } = preset;
      if (seen.has(nameKey(name)))
        for (let number = 2; taken.has(nameKey(name)); number++)
          name = `${preset.name} (${number})`;
      taken.add(nameKey(name));
      seen.add(nameKey(name));
      return { preset, name };
    });
}
