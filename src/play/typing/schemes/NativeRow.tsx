import {
  Fragment,
  memo,
  useMemo,
  type NamedExoticComponent,
  type ReactElement,
} from "react";
import type { Cell, Row } from "../../../core/schemes/rows";
import type { Scheme } from "../../../core/schemes/scheme";
import type { Cluster } from "../../../core/typing/lines";
import { asRespelled, type Respelling } from "../../../core/typing/respelling";
import { isUntouched, highlightsIn, Word, type Highlights } from "../text/Word";
import styles from "./NativeText.module.css";

export interface RowKeys extends Highlights {
  readonly text: string;
  /** Where `text` starts in the passage as it was written. The highlights' indexes are into `text`. */
  readonly base: number;
  readonly respelling: Respelling | null;
}

interface NativeRowProps extends RowKeys {
  readonly row: Row;
  readonly lang: string;
  /** Shown after its last sign. */
  readonly closing: string | undefined;
  readonly formedBy: Scheme["formedBy"];
}

interface Placed {
  readonly signs: Cell;
  readonly from: number;
  readonly to: number;
  readonly keys: readonly Cluster[];
}

function placed(
  cell: Cell,
  respelling: Respelling | null,
  base: number,
): Placed {
  const signs = cell.map((sign) => ({
    ...sign,
    from: asRespelled(sign.from, respelling) - base,
    to: asRespelled(sign.to, respelling) - base,
  }));
  const [from, to] = [signs[0]?.from ?? 0, signs.at(-1)?.to ?? 0];
  const keys = Array.from({ length: to - from }, (_, index) => ({
    from: from + index,
    to: from + index + 1,
    aside: undefined,
  }));
  return { signs, from, to, keys };
}

/** The keys from an index to the cursor, with any wrong ones that stand among them. */
function keysTyped({ text, cursor, slips }: RowKeys, from: number): string {
  const keys = Array.from(text.slice(from, cursor));
  for (let slip = slips; slip && slip.from >= from; slip = slip.earlier)
    if (slip.kind === "wrong") keys[slip.from - from] = slip.typed;
  return keys.join("");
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

interface NativeProps {
  readonly signs: Cell;
  readonly lang: string;
  readonly cursor: number;
  /** What an input method would show of it by now. */
  readonly formed: readonly string[] | undefined;
}

const Native = memo(function Native({
  signs,
  lang,
  cursor,
  formed,
}: NativeProps): ReactElement {
  return (
    <span lang={lang} className={styles.native}>
      {signs.map(({ from, to, shown, aside }, place) => (
        <Fragment key={place}>
          <Skipped>{aside}</Skipped>
          <span
            data-lit={to <= cursor || undefined}
            data-current={(from <= cursor && cursor < to) || undefined}
          >
            {shown.trim()}
          </span>
        </Fragment>
      ))}
      {formed && (
        <span className={styles.formed} data-testid="formed" aria-hidden>
          {formed.slice(0, -1)}
          <u>{formed.at(-1)?.trim()}</u>
        </span>
      )}
    </span>
  );
});

/** The native text is all on one line and its keys all on the next, so that each reads in order. */
export const NativeRow: NamedExoticComponent<NativeRowProps> = memo(
  function NativeRow(props: NativeRowProps): ReactElement {
    const { row, lang, text, base, respelling, closing, cursor } = props;
    const cells = useMemo(
      () => row.cells.map((cell) => placed(cell, respelling, base)),
      [row, respelling, base],
    );
    return (
      <div className={styles.row}>
        {cells.map(({ signs, from, to }, index) => (
          <Native
            key={index}
            {...{ signs, lang }}
            cursor={cursor < from ? -1 : Math.min(cursor, to)}
            formed={
              from < cursor && cursor <= to
                ? props.formedBy?.(keysTyped(props, from))
                : undefined
            }
          />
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
              isWhole={isUntouched(props)}
              {...highlightsIn(props, from, to)}
            />
          </span>
        ))}
      </div>
    );
  },
);
