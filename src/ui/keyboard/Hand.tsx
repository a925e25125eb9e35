import { memo, type NamedExoticComponent, type ReactElement } from "react";
import type { Hand as Side, Position } from "../../engine/layouts/positions";
import { handShape, MIRROR } from "./handShape";
import styles from "./Keyboard.module.css";

interface HandProps {
  readonly side: Side;
  /** How many keys from its usual home it rests. */
  readonly inwards?: number;
  readonly pressing: Position | undefined;
  readonly cue: number;
  readonly presence: number;
}

/** The keys show through. */
const OPACITY = 0.7;

export const Hand: NamedExoticComponent<HandProps> = memo(function Hand({
  side,
  inwards = 0,
  pressing,
  cue,
  presence,
}: HandProps): ReactElement {
  const { outline, finger } = handShape(side, pressing, inwards);
  // The fill covers the strokes inside the hand, and leaves one line around it.
  return (
    <g
      transform={`${side === "right" ? MIRROR : ""}translate(${inwards})`}
      data-hand={side}
      data-finger={pressing?.finger.name}
    >
      <path className={styles.hand} d={outline} opacity={OPACITY * presence} />
      <path className={styles.finger} d={finger} opacity={OPACITY * cue} />
    </g>
  );
});
