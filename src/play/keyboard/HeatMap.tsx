import { t } from "@lingui/core/macro";
import { useState, type CSSProperties, type ReactElement } from "react";
import type { Layout } from "../../core/layouts/layout";
import {
  FEWEST_TRIES,
  keySpeed,
  type KeyFigures,
} from "../../core/progress/keys";
import { median } from "../../core/review/strokes";
import { FoldedTable } from "../../ui/charts/FoldedTable";
import { formatCount, formatPercent } from "../../i18n/format";
import styles from "./HeatMap.module.css";
import { keyName } from "./names";
import { stepAlong } from "./stepAlong";

export type Measure = "speed" | "misses";

interface HeatMapProps {
  readonly layout: Layout;
  /** By each key's code. */
  readonly keys: ReadonlyMap<string, KeyFigures>;
  readonly measure: Measure;
  readonly chosen?: string;
  /** Without it, the keys are not buttons. */
  readonly onChoose?: (code: string) => void;
}

/** A key is at its hottest at this many times the usual time, or this share of misses. */
const [SLOWEST, MOST_MISSED] = [1.8, 0.15];

export function capName(layout: Layout, code: string): string | undefined {
  if (code === "Space") return layout.keys[code]?.[0] ?? keyName(" ");
  if (code === "Enter") return keyName("\n");
  const key = layout.positions.find((one) => one.code === code);
  return layout.keys[code]?.[0] ?? key?.legend?.[0];
}

function speedText(figures: KeyFigures): string {
  const speed = keySpeed(figures);
  return speed === undefined ? "–" : formatCount(speed);
}

const LEAST_SHOWN = 0.01;

function missesText({ misses, tries }: KeyFigures): string {
  const share = misses / tries;
  return share > 0 && share < LEAST_SHOWN
    ? `<${formatPercent(LEAST_SHOWN)}`
    : formatPercent(Math.round(100 * share) / 100, 0);
}

/** Every key carries its figure, so the colour is never alone. */
export function HeatMap({
  layout,
  keys,
  measure,
  chosen,
  onChoose,
}: HeatMapProps): ReactElement {
  const [visited, setVisited] = useState("");
  const stop = keys.has(visited)
    ? visited
    : layout.positions.find(({ code }) => keys.has(code))?.code;
  const usual =
    median([...keys.values()].flatMap(({ time }) => time ?? [])) ?? 1;
  function heatOf({ time, misses, tries }: KeyFigures): number {
    if (tries < FEWEST_TRIES) return 0;
    const heat =
      measure === "speed"
        ? ((time ?? 0) / usual - 0.9) / (SLOWEST - 0.9)
        : misses / tries / MOST_MISSED;
    return Math.min(Math.max(heat, 0), 1);
  }
  const rows = layout.positions.flatMap(({ code }) => {
    const figures = keys.get(code);
    if (figures === undefined) return [];
    return [
      [
        capName(layout, code) ?? code,
        speedText(figures),
        missesText(figures),
        formatCount(figures.tries),
      ],
    ];
  });

  return (
    <div>
      <div
        className={styles.frame}
        role="group"
        aria-label={measure === "speed" ? t`Keys by speed` : t`Keys by misses`}
        tabIndex={onChoose && stop ? undefined : 0}
        onKeyDown={stepAlong}
      >
        <div className={styles.board} data-measure={measure}>
          {layout.positions.map(({ code, left, row, width, height = 1 }) => {
            const [name, figures] = [capName(layout, code), keys.get(code)];
            const style = {
              left: `${left}em`,
              top: `${row}em`,
              width: `${width}em`,
              height: `${height}em`,
              "--heat": `${figures ? Math.round(100 * heatOf(figures)) : 0}%`,
            } as CSSProperties;
            const text =
              figures &&
              (measure === "speed" ? speedText : missesText)(figures);
            const face = (
              <span>
                <b>{name}</b> {text}
              </span>
            );
            return figures && onChoose ? (
              <button
                key={code}
                type="button"
                style={style}
                tabIndex={code === stop ? 0 : -1}
                onFocus={() => setVisited(code)}
                aria-pressed={code === chosen}
                onClick={() => onChoose(code)}
              >
                {face}
              </button>
            ) : (
              <div
                key={code}
                style={style}
                data-unused={!figures || undefined}
                aria-hidden={!figures}
              >
                {face}
              </div>
            );
          })}
        </div>
      </div>
      <FoldedTable
        label={t`Each key’s figures`}
        columns={[t`Key`, t`WPM`, t`Missed`, t`Tries`]}
        rows={rows}
      />
    </div>
  );
}
