import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import {
  CartesianGrid,
  Legend,
  Line,
  LineChart,
  ReferenceLine,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { MINUTE, ms } from "../../../core/time";
import { formatCount, formatNumber } from "../../../i18n/format";
import { formatDuration } from "../../../i18n/phrases";
import { ChartFigure } from "../../../ui/charts/ChartFigure";
import {
  AXIS,
  GRID,
  LEGEND,
  SPEED_LINE,
  TOOLTIP,
} from "../../../ui/charts/look";
import type { Point } from "../model/forecast";

interface SpeedChartProps {
  readonly points: readonly Point[];
  readonly old: number | undefined;
}

export function SpeedChart({ points, old }: SpeedChartProps): ReactElement {
  const data = points.map(({ practice, wpm, isWhole }) => ({
    minutes: practice / MINUTE,
    some: isWhole ? undefined : wpm,
    whole: isWhole ? wpm : undefined,
  }));
  const highest = Math.max(old ?? 0, ...points.map(({ wpm }) => wpm));
  const [along, some, whole] = [
    t`Minutes of practice`,
    t`Stages and other rounds`,
    t`Every key`,
  ];
  const shown = (wpm?: number): string =>
    wpm === undefined ? "–" : formatCount(wpm);

  return (
    <ChartFigure
      label={t`Words a minute on the new layout, by practice time`}
      columns={[along, some, whole]}
      rows={data.map((row) => [
        formatNumber(row.minutes, 1),
        shown(row.some),
        shown(row.whole),
      ])}
    >
      <ResponsiveContainer>
        <LineChart data={data} accessibilityLayer={false}>
          <CartesianGrid {...GRID} />
          <XAxis
            {...AXIS}
            dataKey="minutes"
            type="number"
            allowDecimals={false}
            tickFormatter={formatCount}
            height={42}
            label={{ ...AXIS.tick, value: along, position: "insideBottom" }}
          />
          <YAxis
            {...AXIS}
            width={34}
            domain={[0, Math.ceil((highest + 4) / 20) * 20]}
          />
          <Tooltip
            {...TOOLTIP}
            labelFormatter={(minutes) =>
              formatDuration(ms(Number(minutes) * MINUTE))
            }
          />
          <Legend {...LEGEND} />
          {old !== undefined && (
            <ReferenceLine
              y={old}
              stroke="var(--goal)"
              strokeDasharray="5 4"
              label={{
                value: t`Old speed ${{ speed: formatCount(old) }}`,
                fill: "var(--goal)",
                position: "insideTopLeft",
              }}
            />
          )}
          <Line
            {...SPEED_LINE}
            dataKey="some"
            name={some}
            stroke="var(--ink-soft)"
            strokeWidth={0}
            legendType="circle"
            dot={{ r: 3, fill: "var(--card)", strokeWidth: 1.5 }}
          />
          <Line
            {...SPEED_LINE}
            dataKey="whole"
            name={whole}
            connectNulls
            dot={{ r: 2, fill: "var(--accent-ink)" }}
          />
        </LineChart>
      </ResponsiveContainer>
    </ChartFigure>
  );
}
