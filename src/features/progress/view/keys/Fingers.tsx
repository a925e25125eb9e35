import { select, t } from "@lingui/core/macro";
import { useMemo, type ReactElement } from "react";
import type { Layout } from "../../../../core/layouts/layout";
import type {
  FingerName,
  Hand,
  Position,
} from "../../../../core/layouts/positions";
import {
  figuresBy,
  keyAccuracy,
  keySpeed,
  type KeyFigures,
} from "../../../../core/progress/keys";
import type { Stroke } from "../../../../core/review/strokes";
import { FoldedTable } from "../../../../ui/charts/FoldedTable";
import { formatCount, formatPercent } from "../../../../i18n/format";
import styles from "./Keys.module.css";

interface FingersProps {
  readonly layout: Layout;
  readonly strokes: readonly Stroke[];
}

const HANDS: readonly Hand[] = ["left", "right"];

const FINGERS: Readonly<Record<Hand, readonly FingerName[]>> = {
  left: ["little", "ring", "middle", "index", "thumb"],
  right: ["thumb", "index", "middle", "ring", "little"],
};

// Either thumb may press Space, so it counts for neither hand.
const handOf = ({ finger }: Position, input: string): string =>
  finger.name === "thumb" && input.trim() === "" ? "thumbs" : finger.hand;
const fingerOf = (key: Position, input: string): string =>
  `${handOf(key, input)} ${key.finger.name}`;

function fingerName(finger: FingerName): string {
  return select(finger, {
    index: "index",
    middle: "middle",
    ring: "ring",
    thumb: "thumb",
    other: "little",
  });
}

function fingerOnHand(hand: Hand, finger: FingerName): string {
  return hand === "left"
    ? select(finger, {
        index: "Left index",
        middle: "Left middle",
        ring: "Left ring",
        thumb: "Left thumb",
        other: "Left little",
      })
    : select(finger, {
        index: "Right index",
        middle: "Right middle",
        ring: "Right ring",
        thumb: "Right thumb",
        other: "Right little",
      });
}

function inWords(
  figures: KeyFigures | undefined,
): [speed: string, accuracy: string] {
  const speed = figures && keySpeed(figures);
  return [
    speed === undefined ? "–" : t`${{ speed: formatCount(speed) }} WPM`,
    formatPercent(figures ? keyAccuracy(figures) : null),
  ];
}

export function Fingers({ layout, strokes }: FingersProps): ReactElement {
  const [hands, fingers] = useMemo(
    () =>
      [
        figuresBy(layout, strokes, handOf),
        figuresBy(layout, strokes, fingerOf),
      ] as const,
    [layout, strokes],
  );
  const group = (
    name: string,
    title: string,
    list?: ReactElement,
  ): ReactElement => (
    <div key={name} role="group" aria-label={title}>
      <p>
        <b>{title}</b> {inWords(hands.get(name)).join(" · ")}
      </p>
      {list}
    </div>
  );
  const inUse = layout.oneHand ? [layout.oneHand.side] : HANDS;
  const fingersOn = (hand: Hand): FingerName[] =>
    FINGERS[hand].filter(
      (finger) => finger !== "thumb" || fingers.has(`${hand} thumb`),
    );
  const rows = inUse.flatMap((hand) =>
    fingersOn(hand).map((finger) => [
      fingerOnHand(hand, finger),
      ...inWords(fingers.get(`${hand} ${finger}`)),
    ]),
  );
  return (
    <div>
      <div className={styles.hands}>
        {inUse.map((hand) =>
          group(
            hand,
            hand === "left" ? t`Left hand` : t`Right hand`,
            <ul>
              {fingersOn(hand).map((finger) => {
                const [speed, accuracy] = inWords(
                  fingers.get(`${hand} ${finger}`),
                );
                return (
                  <li
                    key={finger}
                    style={{ background: `var(--finger-${finger})` }}
                  >
                    <span>{fingerName(finger)}</span> <b>{speed}</b>{" "}
                    <span>{accuracy}</span>
                  </li>
                );
              })}
            </ul>,
          ),
        )}
        {group("thumbs", t`Thumbs`)}
      </div>
      <FoldedTable
        label={t`Each finger’s figures`}
        columns={[t`Finger`, t`Speed`, t`Right first time`]}
        rows={[...rows, [t`Thumbs`, ...inWords(hands.get("thumbs"))]]}
      />
    </div>
  );
}
