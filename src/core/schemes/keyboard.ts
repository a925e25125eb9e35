import { strokeFor, type Layout, type Stroke } from "../layouts/layout";
import type { SchemeName } from "../typing/script";
import { JAMO } from "./hangul";
import { INSCRIPT_KEYS } from "./inscript";

/** The schemes that are layouts in their own right, and what each key of a US keyboard types in them. */
const CAPS: Readonly<Partial<Record<SchemeName, ReadonlyMap<string, string>>>> =
  { inscript: INSCRIPT_KEYS, hangul: JAMO };

export function goesByPlace(scheme: SchemeName): boolean {
  return scheme in CAPS;
}

/** The keys of a text still lead to their places, but the caps show what the scheme makes of them. */
function withCaps(us: Layout, caps: ReadonlyMap<string, string>): Layout {
  const capOf = (key: string): string =>
    caps.get(key) ?? (/[a-z]/i.test(key) ? "" : key);
  const entries = Object.entries(us.keys);
  return {
    ...us,
    keys: Object.fromEntries(
      entries.map(([code, [plain, shifted]]) => [
        code,
        [capOf(plain), capOf(shifted)],
      ]),
    ),
    longerWays: new Map(
      entries
        .flatMap(([, keys]) => keys)
        .flatMap((key): [string, Stroke][] => {
          const stroke = strokeFor(us, key);
          return stroke ? [[key, stroke]] : [];
        }),
    ),
  };
}

/** A scheme that does not go by place is typed on the learner's own layout, if it has their keys. */
export function layoutForKeys(
  scheme: SchemeName,
  keys: string,
  own: Layout,
  us: Layout,
): Layout {
  const caps = CAPS[scheme];
  if (caps) return withCaps(us, caps);
  return [...new Set(keys)].every((key) => strokeFor(own, key)) ? own : us;
}
