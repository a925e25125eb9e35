import { memo, type ReactElement } from "react";
import type { Layout } from "../../engine/layouts/layout";
import type { Hand as Side, Position } from "../../engine/layouts/positions";
import { handShape, MIRROR } from "./handShape";
import styles from "./Keyboard.module.css";

interface HandsProps {
  readonly layout: Layout;
  readonly pressedBy: (side: Side) => Position | undefined;
  readonly cue: number;
  readonly presence: number;
}

interface HandProps {
  readonly side: Side;
  /** How many keys from its usual home it rests. */
  readonly inwards: number;
  readonly pressing: Position | undefined;
}

const SIDES: readonly Side[] = ["left", "right"];
const VIEW = "0 0 15 6.4";
/** The keys show through. */
const OPACITY = 0.7;

function placeOf({ side, inwards }: HandProps): string {
  return `${side === "right" ? MIRROR : ""}translate(${inwards})`;
}

/** The fill covers the strokes inside the hand, and leaves one line around it. */
const Hand = memo(function Hand(props: HandProps): ReactElement {
  const { side, pressing, inwards } = props;
  return (
    <path
      className={styles.hand}
      d={handShape(side, pressing, inwards).outline}
      transform={placeOf(props)}
      data-hand={side}
      data-finger={pressing?.finger.name}
    />
  );
});

const Finger = memo(function Finger(props: HandProps): ReactElement {
  const { side, pressing, inwards } = props;
  return (
    <path
      className={styles.finger}
      d={handShape(side, pressing, inwards).finger}
      transform={placeOf(props)}
    />
  );
});

/** The hands, and over them the fingers that press. Each fades as a whole, which repaints nothing. */
export function Hands({
  layout: { oneHand },
  pressedBy,
  cue,
  presence,
}: HandsProps): ReactElement {
  const hands = (oneHand ? [oneHand.side] : SIDES).map((side) => ({
    side,
    inwards: oneHand?.inwards ?? 0,
    pressing: pressedBy(side),
  }));
  return (
    <>
      <svg
        className={styles.layer}
        style={{ opacity: OPACITY * presence }}
        viewBox={VIEW}
      >
        {hands.map((hand) => (
          <Hand key={hand.side} {...hand} />
        ))}
      </svg>
      <svg
        className={styles.layer}
        style={{ opacity: OPACITY * cue }}
        viewBox={VIEW}
      >
        {hands.map((hand) => (
          <Finger key={hand.side} {...hand} />
        ))}
      </svg>
    </>
  );
}
