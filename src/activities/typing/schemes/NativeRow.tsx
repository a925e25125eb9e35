import {
  memo,
  useMemo,
  type NamedExoticComponent,
  type ReactElement,
} from "react";
import type { Cell, Row } from "../../../engine/schemes/rows";
import type { Cluster } from "../../../engine/typing/lines";
import {
  asRespelled,
  type Respelling,
} from "../../../engine/typing/respelling";
import { standingIn, Word, type Standing } from "../text/Word";
import styles from "./NativeText.module.css";

interface NativeRowProps extends Standing {
  readonly row: Row;
  readonly lang: string;
  readonly text: string;
  readonly respelling: Respelling | null;
  /** Shown after its last sign. */
  readonly closing: string | undefined;
}

interface Placed {
  readonly signs: Cell;
  readonly from: number;
  readonly to: number;
  readonly keys: readonly Cluster[];
}

function placed(cell: Cell, respelling: Respelling | null): Placed {
  const signs = cell.map((sign) => ({
    ...sign,
    from: asRespelled(sign.from, respelling),
    to: asRespelled(sign.to, respelling),
  }));
  const [from, to] = [signs[0]?.from ?? 0, signs.at(-1)?.to ?? 0];
  const keys = Array.from({ length: to - from }, (_, index) => ({
    from: from + index,
    to: from + index + 1,
    aside: undefined,
  }));
  return { signs, from, to, keys };
}

function Skipped({
  children,
}: {
  readonly children?: string;
}): ReactElement | null {
  return children === undefined ? null : (
    <span className={styles.skipped}>{children}</span>
  );
}

/** The native text is all on one line and its keys all on the next, so that each reads in order. */
export const NativeRow: NamedExoticComponent<NativeRowProps> = memo(
  function NativeRow(props: NativeRowProps): ReactElement {
    const { row, lang, text, respelling, closing, cursor } = props;
    const cells = useMemo(
      () => row.cells.map((cell) => placed(cell, respelling)),
      [row, respelling],
    );
    return (
      <div className={styles.row}>
        {cells.map(({ signs }, index) => (
          <span key={index} lang={lang} className={styles.native}>
            {signs.map(({ from, to, shown, aside }, place) => (
              <span key={place}>
                <Skipped>{aside}</Skipped>
                <span
                  data-lit={to <= cursor || undefined}
                  data-current={(from <= cursor && cursor < to) || undefined}
                >
                  {shown.trim()}
                </span>
              </span>
            ))}
          </span>
        ))}
        {closing && (
          <span lang={lang} className={styles.native}>
            <Skipped>{closing}</Skipped>
          </span>
        )}
        {cells.map(({ from, to, keys }, index) => (
          <span
            key={`keys ${index}`}
            className={styles.keys}
            data-testid="keys-of-sign"
          >
            <Word
              text={text}
              clusters={keys}
              {...standingIn(props, from, to)}
            />
          </span>
        ))}
      </div>
    );
  },
);
