import clsx from "clsx";
import { useLayoutEffect, useMemo, useRef, type ReactElement } from "react";
import { Lines } from "../../../core/typing/lines";
import { useTextMeasure } from "../../../platform/textMeasure";
import { useCaret } from "../text/PlainText";
import type { TextProps } from "../text/Text";
import textStyles from "../text/Text.module.css";
import { TextLine } from "../text/TextLine";
import { highlightsIn } from "../text/Word";
import { holdCaret } from "./holdCaret";
import styles from "./ScrollingText.module.css";
import { stretchAround, withoutIndents } from "./stretch";

/** This many characters more are in the page, for screen readers. */
const LOOK_AHEAD = 400;

/** One line that moves under the caret. Only the part in view is in the page. */
export function ScrollingText({
  state,
  miss,
  marker,
}: TextProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const strip = useRef<HTMLDivElement>(null);
  const fixedCaret = useRef<HTMLSpanElement>(null);
  const measure = useTextMeasure(box);
  const caret = useCaret();

  const { passage, place, errors } = state;
  const { cursor, slips } = place;
  const lines = useMemo(
    () => measure && new Lines(withoutIndents(passage), measure),
    [passage, measure],
  );
  const current = lines?.lineAt(cursor);
  const shown = useMemo(
    () =>
      lines && current && measure ? stretchAround(lines, current, measure) : [],
    [lines, current, measure],
  );

  // Not at every drawing: a character that is being shaken would be measured out of its place.
  useLayoutEffect(() => {
    if (strip.current) holdCaret(strip.current, fixedCaret.current);
  }, [cursor, shown, caret]);
  // A script's font may arrive after its text.
  useLayoutEffect(() => {
    const element = strip.current;
    if (element === null) return;
    const resizes = new ResizeObserver(() =>
      holdCaret(element, fixedCaret.current),
    );
    resizes.observe(element);
    return (): void => resizes.disconnect();
  }, []);

  const highlights = {
    cursor,
    slips,
    miss: miss && { index: miss.index, count: errors },
    marker,
  };
  const { text } = passage;
  const end = shown.at(-1)?.to ?? 0;
  return (
    <div
      ref={box}
      className={clsx(textStyles.text, styles.box)}
      data-caret={caret}
    >
      <span className={textStyles.outOfSight}>
        {text.length <= LOOK_AHEAD && text.slice(0, shown[0]?.from ?? 0)}
      </span>
      <div className={clsx(textStyles.sheet, styles.track)}>
        <div ref={strip} className={styles.strip} dir={current?.direction}>
          {lines &&
            shown.map((line) => (
              <TextLine
                key={line.from}
                lines={lines}
                line={line}
                {...highlightsIn(highlights, line.from, line.to)}
              />
            ))}
        </div>
        {caret === "gliding" && (
          <span
            ref={fixedCaret}
            className={textStyles.caret}
            dir={current?.direction}
            data-testid="caret"
          />
        )}
      </div>
      <span className={textStyles.outOfSight}>
        {lines && text.slice(end, end + LOOK_AHEAD)}
      </span>
    </div>
  );
}
