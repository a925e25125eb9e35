import clsx from "clsx";
import { memo, type ReactElement } from "react";
import { capFor, strokeFor, type Layout } from "../../engine/layouts/layout";
import type { Hand as Side, Position } from "../../engine/layouts/positions";
import { Cap } from "./Cap";
import { Hands } from "./Hands";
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
  readonly hasHands?: boolean;
}

const Caps = memo(function Caps({
  layout,
}: Pick<KeyboardProps, "layout">): ReactElement[] {
  return layout.positions.map((position) => (
    <Cap
      key={position.code}
      layout={layout}
      position={position}
      className={styles.cap}
    />
  ));
});

export function KeyboardSpace(): ReactElement {
  return (
    <div className={styles.keyboard}>
      <div className={styles.board} />
    </div>
  );
}

export function Keyboard(props: KeyboardProps): ReactElement {
  const { layout, next, wrong, cue = 1, presence = 1, hasHands = true } = props;
  const stroke =
    next === undefined || cue === 0 ? undefined : strokeFor(layout, next);
  const wrongKey = wrong && strokeFor(layout, wrong.input)?.key;
  // The hands show a dead key's press, since that comes first.
  const opening = stroke?.first ?? stroke;
  const pressedBy = (side: Side): Position | undefined =>
    opening?.key.finger.hand === side ? opening.key : opening?.shift;
  const altGr = stroke?.altGr ?? opening?.altGr;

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
              label={
                (stroke.shift ?? stroke.altGr ?? stroke.first) &&
                capFor(layout, next ?? "")
              }
              turn={stroke.first && 2}
              className={clsx(styles.cap, styles.next)}
            />
          )}
          {stroke?.first && (
            <Cap
              layout={layout}
              position={stroke.first.key}
              turn={1}
              className={clsx(styles.cap, styles.next)}
            />
          )}
          {[...new Set([stroke?.shift, opening?.shift])].map(
            (position) =>
              position && (
                <Cap
                  key={position.code}
                  layout={layout}
                  position={position}
                  className={clsx(styles.cap, styles.held)}
                />
              ),
          )}
        </div>
        {hasHands && <Hands {...{ layout, pressedBy, cue, presence }} />}
        {/* The right hand would hide it. */}
        {altGr && (
          <div
            className={styles.layer}
            style={{ opacity: cue }}
            data-testid="alt-gr"
          >
            <Cap
              layout={layout}
              position={altGr}
              className={clsx(styles.cap, styles.held)}
            />
          </div>
        )}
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
        {hasHands && <div className={styles.cuff} />}
      </div>
    </div>
  );
}
