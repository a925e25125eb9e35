import { useMemo, useRef, type ReactElement } from "react";
import { settings } from "../../../browser/storage/settings";
import { useStore } from "../../../browser/store";
import { useTextMeasure } from "../../../browser/textMeasure";
import { Lines, type Line } from "../../../engine/typing/lines";

import { GlidingCaret } from "./GlidingCaret";
import type { TextProps } from "./Text";
import styles from "./Text.module.css";
import { TextLine } from "./TextLine";
import { standingIn } from "./Word";

/** Three lines show. This many characters more are in the page, for screen readers. */
const LOOK_AHEAD = 400;

/** A short text stays whole. A long one drops its typed lines, which would cost at every key. */
function linesAround(lines: Lines, current: Line): Line[] {
  const from = lines.text.length > LOOK_AHEAD ? current.from - 1 : 0;
  return lines.between(from, current.to + LOOK_AHEAD);
}

export function PlainText({ state, miss, marker }: TextProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const measure = useTextMeasure(box);
  const { caret } = useStore(settings);

  const { passage, place, errors } = state;
  const lines = useMemo(
    () => measure && new Lines(passage, measure),
    [passage, measure],
  );

  const shaken = miss && { index: miss.index, count: errors };
  const standing = {
    cursor: place.cursor,
    slips: place.slips,
    miss: shaken,
    marker,
  };

  const current = lines?.lineAt(place.cursor);
  const shown = useMemo(
    () => (lines && current ? linesAround(lines, current) : []),
    [lines, current],
  );
  const scrolledPast = current ? Math.max(0, shown.indexOf(current) - 1) : 0;

  return (
    <div
      ref={box}

      className={styles.text}

      data-caret={caret}
    >
      <div
        className={styles.sheet}
        // Not a transform: under one, Chromium paints the clipped lines too.
        style={{ marginTop: `calc(${-scrolledPast} * var(--row))` }}
      >
        {lines &&
          shown.map((line) => (
            <TextLine
              key={line.from}
              lines={lines}
              line={line}
              {...standingIn(standing, line.from, line.to)}
            />
          ))}
        {caret === "gliding" && <GlidingCaret />}
      </div>
    </div>
  );
}
