import { memo, useId, type ReactElement, type ReactNode } from "react";
import type { Layout } from "../../core/layouts/layout";
import type { Hand as Side, Position } from "../../core/layouts/positions";
import { handShape, type HandShape } from "./handShape";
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

/** The labels show through. */
const OPACITY = 0.8;

/** The colour of a finger that presses, which fades into the hand. */
const Fade = memo(function Fade({ id }: { readonly id: string }): ReactElement {
  return (
    <linearGradient id={id} x2={0} y2={1}>
      <stop offset={0.65} />
      <stop offset={1} stopOpacity={0} />
    </linearGradient>
  );
});

/** It fades as a whole, which repaints nothing. */
function Layer({ opacity, children }: LayerProps): ReactElement {
  return (
    <svg className={styles.layer} style={{ opacity }} viewBox="0 0 1500 700">
      {children}
    </svg>
  );
}

/** The hands, and over them the fingers that press. */
export function Hands({
  layout: { oneHand, inwards },
  pressedBy,
  cue,
  presence,
  children,
}: HandsProps): ReactElement {
  const id = useId();
  const sides = oneHand ? [oneHand.side] : SIDES;
  const paths = (part: keyof HandShape): ReactElement[] =>
    sides.map((side) => {
      const key = pressedBy(side);
      const isHand = part === "outline";
      return (
        <path
          key={side}
          d={
            handShape(side, key, oneHand?.inwards ?? inwards?.[side] ?? 0)[part]
          }
          data-hand={isHand ? side : undefined}
          data-finger={isHand ? key?.finger.name : undefined}
        />
      );
    });
  // The groups hold the colours: a path's own would be worked out again with each new shape.
  return (
    <>
      <Layer opacity={OPACITY * presence}>
        <g className={styles.skin}>{paths("outline")}</g>
        <g className={styles.marks}>{paths("marks")}</g>
      </Layer>
      {children}
      <Layer opacity={cue}>
        <g className={styles.finger} fill={`url(#${id})`}>
          <Fade id={id} />
          {paths("finger")}
        </g>
        <g className={styles.fingerMarks}>{paths("fingerMarks")}</g>
      </Layer>
      <div className={styles.cuff} />
    </>
  );
}
