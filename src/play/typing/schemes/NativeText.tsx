import { t } from "@lingui/core/macro";
import clsx from "clsx";
import { memo, useEffect, useMemo, useRef, type ReactElement } from "react";
import { wantFontFor } from "../../../platform/fonts";
import { useTextMeasure } from "../../../platform/textMeasure";
import { entryAt } from "../../../core/schemes/respell";
import { Rows, type Row } from "../../../core/schemes/rows";
import { SCHEMES } from "../../../core/schemes/schemes";
import { SCHEME_TAGS } from "../../../core/schemes/tags";
import { unspelledInWords } from "../../../i18n/refusals";
import { asRespelled, asWritten } from "../../../core/typing/respelling";
import type { Script } from "../../../core/typing/script";
import type { TextProps } from "../text/Text";
import textStyles from "../text/Text.module.css";
import { highlightsIn } from "../text/Word";
import { NativeRow, type RowKeys } from "./NativeRow";
import styles from "./NativeText.module.css";

/** Two or three rows show. This many are in the page, for screen readers. */
const ROWS_AHEAD = 6;

// These two are kept from key to key, so that no message is formatted at one.
const Terms = memo(function Terms({
  isExact,
}: Pick<Script, "isExact">): ReactElement {
  return (
    <p className={styles.terms}>
      {isExact
        ? t`Only the keys shown are right. Speed counts keys, not words.`
        : t`Speed counts keys, not words.`}
    </p>
  );
});

const Unspelled = memo(function Unspelled(
  script: Pick<Script, "scheme" | "unspelled">,
): ReactElement {
  return (
    <p role="alert" className={styles.unspelled}>
      {unspelledInWords(script)} {t`What has no keys is shown and skipped.`}
    </p>
  );
});

/** Native text over its keys. It lights up as they are done. */
export function NativeText(
  props: TextProps & { readonly script: Script },
): ReactElement {
  const { state, miss, marker, script } = props;
  const { passage, place, respelling, errors } = state;
  const tag = SCHEME_TAGS[script.scheme];
  const { formedBy } = SCHEMES[script.scheme];
  useEffect(() => wantFontFor(tag), [tag]);

  const box = useRef<HTMLDivElement>(null);
  const measure = useTextMeasure(box);
  const { asides } = passage;
  const length = passage.text.length - (respelling?.shift ?? 0);
  const rows = useMemo(
    () => measure && new Rows({ length, asides, script }, 1 / measure("k")),
    [length, asides, script, measure],
  );
  const closing =
    asides.at(-1)?.[0] === length ? asides.at(-1)?.[1] : undefined;

  const written = asWritten(place.cursor, respelling);
  const current = rows?.numberAt(written) ?? 0;
  const highlights = {
    cursor: place.cursor,
    slips: place.slips,
    miss: miss && { index: miss.index, count: errors },
    marker,
  };
  /** A row that is still to come is given only its own keys, so that no respelling redraws it. */
  function keysOf(row: Row, isAhead: boolean): RowKeys {
    const from = asRespelled(row.from, respelling);
    const to = asRespelled(row.to, respelling);
    const own = highlightsIn(highlights, from, to);
    if (!isAhead) return { ...own, text: passage.text, base: 0, respelling };
    return {
      ...own,
      slips: null,
      marker: own.marker === undefined ? undefined : own.marker - from,
      text: passage.text.slice(from, to),
      base: row.from,
      respelling: null,
    };
  }

  return (
    <>
      <div
        ref={box}
        className={clsx(
          textStyles.text,
          styles.rows,
          formedBy && styles.forming,
        )}
      >
        {rows?.slice(current, current + ROWS_AHEAD).map((row, ahead) => (
          <NativeRow
            key={row.from}
            row={row}
            lang={tag}
            formedBy={formedBy}
            closing={row.to === length ? closing : undefined}
            {...keysOf(row, ahead > 0)}
          />
        ))}
      </div>
      <div className={styles.under}>
        <p className={styles.gloss} data-testid="gloss" lang="en" dir="ltr">
          {script.glosses[entryAt(script.glosses, written)]?.[1]}
        </p>
        <Terms isExact={script.isExact} />
      </div>
      {script.unspelled !== "" && (
        <Unspelled scheme={script.scheme} unspelled={script.unspelled} />
      )}
    </>
  );
}
