import { useId, type ReactElement, type ReactNode } from "react";
import type { Layout } from "../../core/layouts/layout";
import type { Hand as Side, Position } from "../../core/layouts/positions";
import { handShape } from "./handShape";
import styles from "./Keyboard.module.css";

interface HandsProps {
  readonly layout: Layout;
  readonly pressedBy: (side: Side) => Position | undefined;
  readonly cue: number;
  readonly presence: number;
  /** Lies over the hands, but under the fingers that press. */
  readonly children: ReactNode;
}

interface LayerProps {
  readonly opacity: number;
  readonly children: ReactNode;
}

const SIDES: readonly Side[] = ["left", "right"];
/** The fill and the line of a finger that presses, which both fade into the hand. */
const FADES = [0, 1];

/** It fades as a whole, which repaints nothing. */
function Layer({ opacity, children }: LayerProps): ReactElement {
  return (
    <svg
      className={styles.layer}
      style={{ opacity }}
      viewBox="0 0 1500 700"
      preserveAspectRatio="xMinYMin slice"
    >
      {children}
    </svg>
  );
}

/** The hands, and over them the fingers that press. */
export function Hands({
  layout: { oneHand },
  pressedBy,
  cue,
  presence,
  children,
}: HandsProps): ReactElement {
  const id = useId();
  const hands = (oneHand ? [oneHand.side] : SIDES).map((side) => {
    const key = pressedBy(side);
    return { side, key, ...handShape(side, key, oneHand?.inwards ?? 0) };
  });
  return (
    <>
      <Layer opacity={presence}>
        {hands.map(({ side, key, outline, lit, marks }) => (
          <g
            key={side}
            className={styles.hand}
            data-hand={side}
            data-finger={key?.finger.name}
          >
            <path d={outline} />
            <path d={lit} />
            <path d={marks} />
          </g>
        ))}
      </Layer>
      {children}
      <Layer opacity={cue}>
        {FADES.map((part) => (
          <linearGradient
            key={part}
            id={id + part}
            className={styles.fade}
            x2={0}
            y2={1}
          >
            <stop offset={0.55} />
            <stop offset={0.95} stopOpacity={0} />
          </linearGradient>
        ))}
        {hands.map(({ side, finger, fingerMarks }) => (
          <g key={side} className={styles.finger}>
            <path d={finger} fill={`url(#${id}0)`} stroke={`url(#${id}1)`} />
            <path d={fingerMarks} />
          </g>
        ))}
      </Layer>
      <div className={styles.cuff} />
    </>
  );
}
