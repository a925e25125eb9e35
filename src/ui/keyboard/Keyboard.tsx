import clsx from "clsx";
import { memo, type ReactElement } from "react";
import { strokeFor, type Layout } from "../../engine/layouts/layout";
import {
  POSITIONS,
  type Hand as Side,
  type Position,
} from "../../engine/layouts/positions";
import { Cap } from "./Cap";
import { Hand } from "./Hand";
import styles from "./Keyboard.module.css";

export interface WrongKey {
  readonly input: string;
  /** Tells one miss from the next, so that the same key can flash twice. */
  readonly count: number;
}

interface KeyboardProps {
  readonly layout: Layout;
  readonly next: string | undefined;
  readonly wrong?: WrongKey;
  /** How strongly the next key is pointed out, from 0 to 1. */
  readonly cue?: number;
  /** How strongly the whole keyboard is drawn, from 0 to 1. */
  readonly presence?: number;
}

const SIDES: readonly Side[] = ["left", "right"];

const Caps = memo(function Caps({
  layout,
}: Pick<KeyboardProps, "layout">): ReactElement[] {
  return POSITIONS.map((position) => (
    <Cap
      key={position.code}
      layout={layout}
      position={position}
      className={styles.cap}
    />
  ));
});

export function Keyboard(props: KeyboardProps): ReactElement {
  const { layout, next, wrong, cue = 1, presence = 1 } = props;
  const stroke =
    next === undefined || cue === 0 ? undefined : strokeFor(layout, next);
  const wrongKey = wrong && strokeFor(layout, wrong.input)?.key;
  const pressedBy = (side: Side): Position | undefined =>
    stroke?.key.finger.hand === side ? stroke.key : stroke?.shift;

  return (
    <div className={styles.keyboard} data-testid="keyboard" aria-hidden>
      <div className={styles.board}>
        <div
          className={styles.layer}
          style={{ opacity: presence }}
          data-testid="keys"
        >
          <Caps layout={layout} />
        </div>
        <div
          className={styles.layer}
          style={{ opacity: cue }}
          data-testid="next-keys"
        >
          {stroke && (
            <Cap
              layout={layout}
              position={stroke.key}
              label={stroke.shift && next}
              className={clsx(styles.cap, styles.next)}
            />
          )}
          {stroke?.shift && (
            <Cap
              layout={layout}
              position={stroke.shift}
              className={clsx(styles.cap, styles.held)}
            />
          )}
        </div>
        <svg className={styles.hands} viewBox="0 0 15 6.4">
          {SIDES.map((side) => (
            <Hand
              key={side}
              side={side}
              pressing={pressedBy(side)}
              cue={pressedBy(side) ? cue : 0}
              presence={presence}
            />
          ))}
        </svg>
        <div className={styles.layer} data-testid="wrong-key">
          {wrongKey && (
            <Cap
              key={wrong.count}
              layout={layout}
              position={wrongKey}
              className={clsx(styles.cap, styles.wrong)}
            />
          )}
        </div>
        <div className={styles.cuff} />
      </div>
    </div>
  );
}
