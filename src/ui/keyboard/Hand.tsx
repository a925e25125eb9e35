import { memo, type NamedExoticComponent, type ReactElement } from "react";
import type { Hand as Side, Position } from "../../engine/layouts/positions";
import { handShape, MIRROR } from "./handShape";
import styles from "./Keyboard.module.css";

interface HandProps {
  readonly side: Side;
  readonly pressing: Position | undefined;
}

export const Hand: NamedExoticComponent<HandProps> = memo(function Hand({
  side,
  pressing,
}: HandProps): ReactElement {
  const { outline, finger } = handShape(side, pressing);
  // The fill covers the strokes inside the hand, and leaves one line around it.
  return (
    <g
      transform={side === "right" ? MIRROR : undefined}
      data-hand={side}
      data-finger={pressing?.finger.name}
    >
      <path className={styles.hand} d={outline} />
      <path className={styles.finger} d={finger} />
    </g>
  );
});
