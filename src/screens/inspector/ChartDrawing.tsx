import type { ReactElement } from "react";
import { describeChart } from "../../engine/round/chart";
import { roundMachine } from "../../engine/round/machine";
import styles from "./Inspector.module.css";
import { layoutChart, type Arrow, type Drawing } from "./layoutChart";

interface ChartDrawingProps {
  /** The id of the innermost current state. */
  readonly current: string;
  /** The ids of the transitions that the last event took. */
  readonly taken: readonly string[];
}

const drawing: Drawing = layoutChart(describeChart(roundMachine));

/** A curve that rounds each corner of the route. */
function pathOf({ points }: Arrow): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${x} ${y}`;
      return next
        ? `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`
        : `L${x} ${y}`;
    })
    .join("");
}

export function ChartDrawing({
  current,
  taken,
}: ChartDrawingProps): ReactElement {
  const { width, height, boxes, arrows } = drawing;
  return (
    <svg
      className={styles.chart}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`The round statechart, now in ${current}`}
    >
      <marker
        id="arrowhead"
        viewBox="0 0 6 6"
        refX="6"
        refY="3"
        markerUnits="userSpaceOnUse"
        markerWidth="7"
        markerHeight="7"
        orient="auto"
      >
        <path d="M0 0 6 3 0 6Z" />
      </marker>
      {boxes.map(({ id, name, x, y, width, height, isParent }) => (
        <g
          key={id + name}
          className={isParent ? styles.group : styles.state}
          data-node={isParent ? undefined : id}
          data-lit={`${current}.`.startsWith(`${id}.`) || undefined}
        >
          <rect
            x={x - width / 2}
            y={y - height / 2}
            width={width}
            height={height}
            rx={7}
          />
          <text x={x} y={y}>
            {name}
          </text>
        </g>
      ))}
      {arrows.map((arrow) => (
        <g
          key={arrow.transitions[0]?.id}
          className={styles.arrow}
          data-taken={
            arrow.transitions.some(({ id }) => taken.includes(id)) || undefined
          }
        >
          <title>{arrow.transitions.map(({ id }) => id).join("\n")}</title>
          <path d={pathOf(arrow)} markerEnd="url(#arrowhead)" />
          <text x={arrow.x} y={arrow.y}>
            {arrow.label}
          </text>
        </g>
      ))}
    </svg>
  );
}
