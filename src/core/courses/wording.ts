import type { Hand } from "../layouts/positions";
import type { SchemeName } from "../typing/script";

/** A title or a tip: as its author wrote it in `content`, or a code where it depends on the layout. */
export type Wording =
  | string
  | Readonly<
      | {
          code: "keys" | "many-keys" | "many-capitals";
          keys: readonly string[];
        }
      | { code: "together"; unit: string }
      | { code: "commonest-words" | "next-words"; count: number }
      | { code: "review-tip" }
      | { code: "one-hand-home"; hand: Hand; keys: readonly string[] }
      | { code: "layout-course"; layout: string; language?: string }
      | { code: "one-hand-course"; hand: Hand }
      | { code: "scheme-course"; scheme: SchemeName }
    >;
