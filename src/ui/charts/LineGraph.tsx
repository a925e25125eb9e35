import type { ReactElement } from "react";
import {
  CartesianGrid,
  DefaultZIndexes,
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
import { shareTicks, speedTicks } from "./ticks";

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

  readonly scale: "speed" | "share";
  readonly format: (value: number) => string;
}

const DOTS = { ...SPEED_LINE, strokeWidth: 0, legendType: "circle" } as const;
const LOOKS = {
  line: { ...SPEED_LINE, dot: { r: 3, fill: "var(--accent-ink)" } },
  trend: {
    ...SPEED_LINE,
    stroke: "var(--goal)",
    zIndex: DefaultZIndexes.scatter + 1,
  },
  dots: { ...DOTS, dot: { r: 3, fill: "var(--accent-ink)" } },
  rings: {
    ...DOTS,
    stroke: "var(--ink-soft)",
    dot: { r: 2.5, fill: "var(--card)", strokeWidth: 1.5 },
  },
} as const;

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
  const drawn = series.flatMap(({ values }) =>
    values.filter((value) => value !== undefined),
  );
  const ticks = (scale === "share" ? shareTicks : speedTicks)(drawn);
  const speedWidth = drawn.some((value) => value > 750) ? 56 : 34;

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
            width={scale === "share" ? 44 : speedWidth}
            domain={ticks ? [ticks[0] ?? 0, ticks.at(-1) ?? 1] : [0, "auto"]}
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
