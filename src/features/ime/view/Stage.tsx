import clsx from "clsx";
import { useMemo, useRef, type ReactElement, type ReactNode } from "react";
import { useTextMeasure } from "../../../platform/textMeasure";
import { linesOf, widthOf, type Line } from "../model/lines";
import { cursorOf, type Entered, type Writing } from "../model/writing";
import styles from "./Stage.module.css";

const LINES_SHOWN = 4;

/** What stands at each place, from an index on. */
function enteredSince(
  { last }: Writing,
  index: number,
): Map<number, Entered[]> {
  const places = new Map<number, Entered[]>();
  for (let one = last; one && one.from >= index; one = one.before)
    places.set(one.from, [one, ...(places.get(one.from) ?? [])]);
  return places;
}

function TextLine({
  state,
  line: { from, to },
}: {
  readonly state: Writing;
  readonly line: Line;
}): ReactElement {
  const [cursor, places] = [cursorOf(state), enteredSince(state, from)];
  return (
    <div className={styles.line}>
      {Array.from(state.text.slice(from, to), (character, offset) => {
        const index = from + offset;
        const entered = places.get(index) ?? [];
        const isSkipped =
          index < cursor && entered.length === 0 && character !== " ";
        const isWrong = isSkipped || entered.some(({ isRight }) => !isRight);
        return (
          <span
            key={index}
            className={character === " " ? styles.space : styles.character}
            data-current={index === cursor || undefined}
            data-right={(index < cursor && !isWrong) || undefined}
            data-wrong={isWrong || undefined}
          >
            <span data-entered={entered.map((one) => one.character).join("")}>
              {character}
            </span>
          </span>
        );
      })}
    </div>
  );
}

interface StageProps {
  readonly state: Writing;
  readonly draft: string;
  readonly isShown: boolean;
  /** The text field. It lies at the draft's end, and so the candidates open there. */
  readonly children: ReactNode;
}

/** The text, with what has been entered and what is being composed beneath its first line. */
export function Stage(props: StageProps): ReactElement {
  const { state, draft, isShown, children } = props;
  const { text, order } = state;
  const box = useRef<HTMLDivElement>(null);
  const measure = useTextMeasure(box);
  const lines = useMemo(
    () => (measure ? linesOf(text, 1 / measure("0")) : []),
    [text, measure],
  );
  const cursor = cursorOf(state);
  const current = lines.findLastIndex(({ from }) => from <= cursor);
  const indent = widthOf(text.slice(lines[current]?.from ?? 0, cursor));
  return (
    <div ref={box} className={clsx(styles.stage, isShown && styles.shown)}>
      {isShown && (
        <div lang={order.language} data-testid="text">
          {lines.slice(current, current + LINES_SHOWN).map((line) => (
            <TextLine key={line.from} state={state} line={line} />
          ))}
        </div>
      )}
      <div className={styles.writing}>
        <span style={{ width: `${indent}ch` }} />
        <span
          lang={order.language}
          className={styles.draft}
          data-testid="draft"
        >
          {draft}
        </span>
        {children}
      </div>
    </div>
  );
}
