import { t } from "@lingui/core/macro";
import clsx from "clsx";
import { useState, type ReactElement } from "react";
import {
  FINGERS,
  numberOf,
  refingered,
  spotOf,
  withFinger,
} from "../../../core/boards/fingering";
import type { Layout } from "../../../core/layouts/layout";
import type { Position } from "../../../core/layouts/positions";
import { labelOf } from "../../../play/keyboard/Cap";
import { keyName } from "../../../play/keyboard/names";
import { stepAlong } from "../../../play/keyboard/stepAlong";
import { digitInWords } from "../../../play/keyboard/strokeInWords";
import { Fields, Select } from "../../../ui/Field";
import { Aside } from "../../../ui/Page";
import styles from "./SwapBoard.module.css";

interface FingerBoardProps {
  /** On its board, with the usual fingering. */
  readonly usual: Layout;
  readonly fingers: string;
  readonly onChange: (fingers: string) => void;
}

/** It is one stop for Tab, and the arrows move within it. */
export function FingerBoard(props: FingerBoardProps): ReactElement {
  const { usual, fingers, onChange } = props;
  const [spot, setSpot] = useState<string>();
  const keys = refingered(usual.positions, fingers);
  const asked = keys.findIndex((key) => spotOf(key) === spot);
  const at = asked < 0 ? keys.findIndex(({ code }) => code === "KeyC") : asked;
  const [chosen, asUsual] = [keys.at(at), usual.positions.at(at)];
  const nameOf = (key: Position): string =>
    key.code === "Space"
      ? keyName(" ")
      : labelOf(usual, key)[0] || t`Blank key`;

  return (
    <>
      <div className={styles.frame}>
        <div
          className={clsx(styles.board, styles.fingers)}
          role="group"
          aria-label={t`Keys and their fingers`}
          dir="ltr"
          onKeyDown={stepAlong}
        >
          {keys.map((key) => {
            const { left, row, width, height = 1, finger } = key;
            const [label] = labelOf(usual, key);
            const choose = (): void => setSpot(spotOf(key));
            return (
              <button
                key={spotOf(key)}
                type="button"
                style={{
                  left: `${left}em`,
                  top: `${row}em`,
                  width: `${width}em`,
                  height: `${height}em`,
                }}
                data-hand={finger.hand}
                data-named={label.length > 2 || undefined}
                aria-label={t`${{ name: nameOf(key) }}, with ${{ fingering: digitInWords(finger) }}.`}
                aria-pressed={key === chosen}
                tabIndex={key === chosen ? 0 : -1}
                onFocus={choose}
                onClick={choose}
              >
                <span style={{ background: `var(--finger-${finger.name})` }}>
                  {label}
                </span>
              </button>
            );
          })}
        </div>
      </div>
      <Aside>{t`Choose a key, and then its finger. A key’s thick edge is on the side of its hand.`}</Aside>
      {chosen && asUsual && (
        <Fields>
          <Select
            label={t`Press “${{ key: nameOf(chosen) }}” with`}
            value={String(numberOf(chosen.finger))}
            options={FINGERS.map((one, n) => [String(n), digitInWords(one)])}
            onChange={(finger) =>
              onChange(withFinger(fingers, asUsual, Number(finger)))
            }
          />
        </Fields>
      )}
    </>
  );
}
