import {
  useMemo,
  useRef,
  useSyncExternalStore,
  type ReactElement,
} from "react";
import { settings } from "../../../platform/storage/settings";
import { useTextMeasure } from "../../../platform/textMeasure";
import type { Settings } from "../../../core/history/settings";
import { Lines } from "../../../core/typing/lines";
import { GlidingCaret } from "./GlidingCaret";
import type { TextProps } from "./Text";
import styles from "./Text.module.css";
import { TextLine } from "./TextLine";
import { highlightsIn } from "./Word";

const LINES_SHOWN = 3;
/** This many characters more are in the page, for screen readers. */
const LOOK_AHEAD = 400;

const readSettings = (): Settings => settings.get();

function watchSettings(onChange: () => void): () => void {
  const watching = settings.subscribe(onChange);
  return () => watching.unsubscribe();
}

/** The text is drawn at every key, where `useAtom` would cost an effect and a task to run it in. */
export function useCaret(): Settings["caret"] {
  return useSyncExternalStore(watchSettings, readSettings).caret;
}

export function PlainText({ state, miss, marker }: TextProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const measure = useTextMeasure(box);
  const caret = useCaret();

  const { passage, place, errors } = state;
  const lines = useMemo(
    () => measure && new Lines(passage, measure),
    [passage, measure],
  );
  const current = lines?.lineAt(place.cursor);
  // The caret's line is the middle one, once there is a line above it.
  const shown = (current && lines?.from(current.from - 1, LINES_SHOWN)) ?? [];

  const highlights = {
    cursor: place.cursor,
    slips: place.slips,
    miss: miss && { index: miss.index, count: errors },
    marker,
  };
  const { text } = passage;
  const end = shown.at(-1)?.to ?? 0;

  return (
    <div ref={box} className={styles.text} data-caret={caret}>
      <div className={styles.sheet}>
        <span className={styles.outOfSight}>
          {text.length <= LOOK_AHEAD && text.slice(0, shown[0]?.from ?? 0)}
        </span>
        {lines &&
          shown.map((line) => (
            <TextLine
              key={line.from}
              lines={lines}
              line={line}
              {...highlightsIn(highlights, line.from, line.to)}
            />
          ))}
        <span className={styles.outOfSight}>
          {lines && text.slice(end, end + LOOK_AHEAD)}
        </span>
        {caret === "gliding" && <GlidingCaret />}
      </div>
    </div>
  );
}
