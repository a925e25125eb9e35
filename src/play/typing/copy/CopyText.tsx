import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { memo, useMemo, useRef, type ReactElement } from "react";
import { hasLostPlace, typedFrom } from "../../../core/typing/copy";
import { Lines, type Line } from "../../../core/typing/lines";
import { useTextMeasure } from "../../../platform/textMeasure";
import { useRoundReading } from "../../round/useRoundReading";
import { Notice } from "../Hint";
import type { LiveTextProps } from "../text/LiveText";
import { languageOn } from "../../../core/layouts/language";
import styles from "./CopyText.module.css";

const LINES_A_PAGE = 10;
/** The page turns while there are still two lines to read ahead in, and keeps the line just typed at its top. */
const LINES_A_TURN = 7;
const WORDS_PROMPTED = 4;

function pageAt(lines: Lines, cursor: number): Line[] {
  const turns = Math.floor(
    Math.max(0, lines.numberAt(cursor) - 1) / LINES_A_TURN,
  );
  const first = turns * LINES_A_TURN;
  return lines.from(0, first + LINES_A_PAGE).slice(first);
}

const SourceLine = memo(function SourceLine({
  text,
}: {
  readonly text: string;
}): ReactElement {
  return (
    <span className={styles.line} data-breaks={text.endsWith("\n")}>
      {text}
    </span>
  );
});

/** Copy typing: the source, with nothing marked in it, and a page of only what has been typed. */
export function CopyText({ actor, id }: LiveTextProps): ReactElement {
  const passage = useRoundReading(actor, ({ state }) => state.passage);
  const place = useRoundReading(actor, ({ state }) => state.place);
  const lang = useRoundReading(
    actor,
    ({ plan }) => languageOn(plan.layout) ?? "",
  );
  const box = useRef<HTMLDivElement>(null);
  const measure = useTextMeasure(box);
  const lines = useMemo(
    () => measure && new Lines(passage, measure),
    [passage, measure],
  );
  const line = lines?.lineAt(place.cursor)?.from;
  const page = useMemo(
    () => (lines ? pageAt(lines, line ?? 0) : []),
    [lines, line],
  );

  const { text } = passage;
  const next =
    hasLostPlace(text, place) &&
    text.slice(place.wordStart).split(/\s/, WORDS_PROMPTED).join(" ");
  return (
    <div className={styles.desk}>
      <div role="group" aria-label={t`Text to copy`}>
        <p aria-hidden>{t`Text to copy`}</p>
        <div
          ref={box}
          id={id}
          data-testid="text"
          lang={lang}
          className={styles.source}
        >
          {page.map(({ from, to }) => (
            <SourceLine key={from} text={text.slice(from, to)} />
          ))}
        </div>
      </div>
      <div role="group" aria-label={t`Your copy`}>
        <p aria-hidden>{t`Your copy`}</p>
        <div className={styles.copy}>
          <div data-testid="copy">
            {typedFrom(text, place, page[0]?.from ?? 0)}
            <span className={styles.caret} />
          </div>
        </div>
      </div>
      <div role="status" className={styles.prompt}>
        {next && (
          <Notice>
            <Trans>
              Lost your place? Carry on from <q>{next}</q>
            </Trans>
          </Notice>
        )}
      </div>
    </div>
  );
}
