import clsx from "clsx";
import { Fragment, useRef, type ReactElement } from "react";
import type { Song } from "../../engine/lyrics/formats";
import { spansOf, type Page, type Span } from "../../engine/lyrics/pages";
import { gapBetween } from "../../engine/lyrics/song";
import styles from "./Phrase.module.css";
import { useFitted } from "./useFitted";

interface PhraseProps {
  readonly song: Song;
  readonly page: Page;
  readonly cursor: number;
  /** The companions to show, by their numbers. */
  readonly lines: readonly number[];
  /** Whether a step is seen only once it has been played. */
  readonly isMasked: boolean;
}

function lightOf(
  { from, to }: Pick<Span, "from" | "to">,
  cursor: number,
): "done" | "now" | undefined {
  if (cursor >= to) return "done";
  return cursor >= from ? "now" : undefined;
}

/** A page of a song, lit as far as it has been played. One that is done scrolls away. */
export function Phrase({
  song,
  page,
  cursor,
  lines,
  isMasked,
}: PhraseProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useFitted(box, lines.join());
  const { from, steps } = page;
  const isDone = cursor >= from + steps.length;
  const shown = lines.filter((line) =>
    steps.some(({ entries }) => entries[line]),
  );
  // The first pronunciation stands under its own steps. Other companions have lines of their own.
  const under = shown.find((line) => song.companions[line] === "pronunciation");
  const labelAt = (step: number): string => steps[step - from]?.label ?? "";
  const gapBefore = (step: number): string =>
    step > from ? gapBetween(labelAt(step - 1), labelAt(step)) : "";

  function stepsOf({
    from: first,
    to,
  }: Pick<Span, "from" | "to">): ReactElement[] {
    return Array.from({ length: to - first }, (_, index) => {
      const step = first + index;
      return (
        <Fragment key={step}>
          {index > 0 && gapBefore(step)}
          <span
            className={clsx(
              styles.step,
              isMasked && step >= cursor && styles.masked,
            )}
            data-light={lightOf({ from: step, to: step + 1 }, cursor)}
          >
            <span>{labelAt(step)}</span>
          </span>
        </Fragment>
      );
    });
  }

  return (
    <div
      ref={box}
      className={clsx(
        styles.phrase,
        isDone && styles.leaving,
        from > 0 && styles.arriving,
        isMasked && styles.byCompanion,
      )}
      aria-hidden={isDone || undefined}
      data-testid={isDone ? undefined : "phrase"}
    >
      <p dir="auto" lang={song.lang || undefined} className={styles.steps}>
        {under === undefined
          ? stepsOf({ from, to: from + steps.length })
          : spansOf(page, under).map((span) => (
              <Fragment key={span.from}>
                {gapBefore(span.from)}
                <ruby>
                  {stepsOf(span)}
                  <rt dir="auto" data-light={lightOf(span, cursor)}>
                    {span.text}
                  </rt>
                </ruby>
              </Fragment>
            ))}
      </p>
      {shown
        .filter((line) => line !== under)
        .map((line) => (
          <p key={line} dir="auto" className={styles.companion}>
            {spansOf(page, line)
              .filter(({ text }) => text !== "")
              .map((span) => (
                <Fragment key={span.from}>
                  <span data-light={lightOf(span, cursor)}>
                    {span.text}
                  </span>{" "}
                </Fragment>
              ))}
          </p>
        ))}
    </div>
  );
}
