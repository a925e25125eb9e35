import clsx from "clsx";
import { memo, type ReactElement } from "react";
import {
  capFor,
  pressesOf,
  strokeFor,
  type Layout,
} from "../../core/layouts/layout";
import type { Hand as Side, Position } from "../../core/layouts/positions";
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

interface CapsProps {
  readonly layout: Layout;
  readonly positions: readonly Position[] | undefined;
  readonly look?: string;
}

const Caps = memo(function Caps({
  layout,
  positions = layout.positions,
  look,
}: CapsProps): ReactElement[] {
  return positions.map((position) => (
    <Cap
      key={position.code}
      layout={layout}
      position={position}
      className={clsx(styles.cap, look)}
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
  const presses = pressesOf(stroke);
  const [opening] = presses;
  const layer = opening?.layer;
  const pressedBy = (side: Side): Position | undefined =>
    [opening?.key, opening?.shift, opening?.altGr, layer?.held[0]].find(
      (key) => key?.finger.hand === side,
    );
  const label =
    (stroke?.shift ?? stroke?.altGr ?? stroke?.first) &&
    capFor(layout, next ?? "");

  /** One cap for each key. Where there are several presses, it says which of them it is part of. */
  function capsFor(
    part: "key" | "shift" | "altGr",
    look: string | undefined,
  ): ReactElement[] {
    const byCode = new Map(
      presses.toReversed().map((press) => [press[part]?.code, press[part]]),
    );
    return [...byCode].flatMap(([code, position], index) => {
      const turns = presses.flatMap((press, turn) =>
        press[part]?.code === code ? turn + 1 : [],
      );
      return position ? (
        <Cap
          key={index}
          layout={layout}
          position={position}
          label={code === stroke?.key.code ? label : undefined}
          turns={stroke?.first && turns.join(", ")}
          className={clsx(styles.cap, look)}
        />
      ) : (
        []
      );
    });
  }

  // AltGr and a layer's keys lie over the hands, which would hide them.
  const underThumbs = (layer ?? presses.some(({ altGr }) => altGr)) && (
    <div className={styles.layer} style={{ opacity: cue }} data-testid="alt-gr">
      {capsFor("altGr", styles.held)}
      <Caps layout={layout} positions={layer?.held ?? []} look={styles.held} />
    </div>
  );

  return (
    <div className={styles.keyboard} data-testid="keyboard" aria-hidden>
      <div className={styles.board} data-hands={hasHands}>
        <div
          className={styles.layer}
          style={{ opacity: presence }}
          data-testid="keys"
        >
          <Caps layout={layout} positions={layer?.positions} />
        </div>
        <div
          className={styles.layer}
          style={{ opacity: cue }}
          data-testid="next-keys"
        >
          {capsFor("key", styles.next)}
          {capsFor("shift", styles.held)}
        </div>
        {hasHands ? (
          <Hands {...{ layout, pressedBy, cue, presence }}>{underThumbs}</Hands>
        ) : (
          underThumbs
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
      </div>
    </div>
  );
}
