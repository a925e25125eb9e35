import type { ReactElement } from "react";
import {
  CartesianGrid,
  Legend,
  Line,
  LineChart,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { ChartFigure } from "./ChartFigure";
import { AXIS, GRID, LEGEND, SPEED_LINE, TOOLTIP } from "./look";

export interface Series {
  readonly name: string;
  readonly look: keyof typeof LOOKS;
  /** One for each point. */
  readonly values: readonly (number | undefined)[];
}

export interface LineGraphProps {
  readonly label: string;
  /** What a point is: "Day". */
  readonly along: string;
  readonly points: readonly { readonly x: number; readonly name: string }[];
  readonly series: readonly Series[];
  /** Shares run up to 1, and speeds up from 0. */
  readonly scale: "speed" | "share";
  readonly format: (value: number) => string;
}

const DOTS = { ...SPEED_LINE, strokeWidth: 0, legendType: "circle" } as const;
const LOOKS = {
  line: { ...SPEED_LINE, dot: { r: 3, fill: "var(--accent-ink)" } },
  trend: { ...SPEED_LINE, stroke: "var(--goal)" },
  dots: { ...DOTS, dot: { r: 3, fill: "var(--accent-ink)" } },
  rings: {
    ...DOTS,
    stroke: "var(--ink-soft)",
    dot: { r: 2.5, fill: "var(--card)", strokeWidth: 1.5 },
  },
} as const;

function shareTicks(values: readonly number[]): number[] {
  const shortfall = 1 - Math.min(0.99, ...values);
  const step =
    [0.01, 0.02, 0.05, 0.1, 0.2].find((one) => shortfall <= 4 * one) ?? 0.25;
  return [4, 3, 2, 1, 0].map(
    (steps) => Math.round(100 - steps * step * 100) / 100,
  );
}

/** Figures over time. A series with no values is left out. */
export function LineGraph(props: LineGraphProps): ReactElement {
  const { label, along, points, scale, format } = props;
  const series = props.series.filter(({ values }) =>
    values.some((value) => value !== undefined),
  );
  const names = new Map(points.map(({ x, name }) => [x, name]));
  const nameAt = (x: unknown): string => names.get(Number(x)) ?? "";
  const data = points.map(({ x }, index) => ({
    x,
    ...Object.fromEntries(
      series.map(({ name, values }) => [name, values[index]]),
    ),
  }));
  const rows = points.map(({ name }, index) => [
    name,
    ...series.map(({ values }) =>
      values[index] === undefined ? "–" : format(values[index]),
    ),
  ]);
  const ticks =
    scale === "share"
      ? shareTicks(
          series.flatMap(({ values }) =>
            values.filter((value) => value !== undefined),
          ),
        )
      : undefined;

  return (
    <ChartFigure
      label={label}
      columns={[along, ...series.map(({ name }) => name)]}
      rows={rows}
    >
      <ResponsiveContainer>
        <LineChart data={data} accessibilityLayer={false}>
          <CartesianGrid {...GRID} />
          <XAxis
            {...AXIS}
            dataKey="x"
            type="number"
            domain={["dataMin", "dataMax"]}
            ticks={points
              .filter((_, index) => index % Math.ceil(points.length / 12) === 0)
              .map(({ x }) => x)}
            tickFormatter={nameAt}
            minTickGap={16}
            interval="preserveStartEnd"
            padding={{ left: 12, right: 12 }}
          />
          <YAxis
            {...AXIS}
            width={ticks ? 44 : 34}
            domain={ticks ? [ticks[0] ?? 0, 1] : [0, "auto"]}
            ticks={ticks}
            allowDecimals={ticks !== undefined}
            tickFormatter={format}
          />
          <Tooltip
            {...TOOLTIP}
            labelFormatter={nameAt}
            formatter={(value) => format(Number(value))}
          />
          <Legend {...LEGEND} />
          {series.map(({ name, look }) => (
            <Line key={name} {...LOOKS[look]} dataKey={name} connectNulls />
          ))}
        </LineChart>
      </ResponsiveContainer>
    </ChartFigure>
  );
}
