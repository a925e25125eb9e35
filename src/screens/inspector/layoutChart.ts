import { Graph, layout } from "@dagrejs/dagre";
import {
  arrowsOf,
  type Chart,
  type ChartTransition,
} from "../../engine/round/chart";

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly id: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly isParent: boolean;
}

export interface Arrow extends Point {
  readonly transitions: readonly ChartTransition[];
  readonly label: string;
  readonly points: readonly Point[];
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

const LETTER = 6.4;

function eventsOf(transitions: readonly ChartTransition[]): string {
  return [...new Set(transitions.map(({ label }) => label.split(" ")[0]))].join(
    ", ",
  );
}

/**
 * Places a chart's states and arrows. Dagre cannot join an arrow to a box that holds others, so
 * each parent state has a small node of its own inside its box, which its arrows use.
 */
export function layoutChart(chart: Chart): Drawing {
  const graph = new Graph({ compound: true });
  graph.setGraph({
    nodesep: 14,
    edgesep: 8,
    ranksep: 26,
    marginx: 8,
    marginy: 8,
  });
  const groupOf = (id: string): string => `${id} group`;
  const groups = chart.states.filter(
    ({ initial, parent }) => initial && parent,
  );

  for (const { id } of groups) graph.setNode(groupOf(id), {});
  for (const { id, name } of chart.states) {
    graph.setNode(id, { width: name.length * LETTER * 1.15 + 18, height: 26 });
  }
  for (const { id, parent } of chart.states) {
    const group = groups.find(
      (candidate) => candidate.id === id || candidate.id === parent,
    );
    if (group !== undefined) graph.setParent(id, groupOf(group.id));
  }
  const starts = chart.states.flatMap(({ id, initial }) =>
    initial
      ? { id: `${id} start`, source: id, target: initial, label: "start" }
      : [],
  );
  const arrows = arrowsOf({
    ...chart,
    transitions: [...chart.transitions, ...starts],
  }).map((transitions) => {
    const [{ source, target }] = transitions;
    const label = eventsOf(transitions);
    graph.setEdge(source, target, {
      width: label.length * LETTER,
      height: 12,
      labelpos: "c",
    });
    return { source, target, label, transitions };
  });
  layout(graph);

  const placed = (id: string): Omit<Box, "id" | "name" | "isParent"> =>
    graph.node(id) as Box;
  const { width, height } = graph.graph() as Drawing;
  return {
    width,
    height,
    boxes: [
      ...groups.map(({ id }) => ({
        ...placed(groupOf(id)),
        id,
        name: "",
        isParent: true,
      })),
      ...chart.states.map(({ id, name }) => ({
        ...placed(id),
        id,
        name,
        isParent: false,
      })),
    ],
    arrows: arrows.map((arrow) => ({
      ...(graph.edge(arrow.source, arrow.target) as Arrow),
      ...arrow,
    })),
  };
}
