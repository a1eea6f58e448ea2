import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";
import { useMemo, useState } from "react";
import { useSize } from "./hooks";

type Spot = SimulationNodeDatum & { id: number };
type Spring = { source: number; target: number };

/** Lays people out, starting from where they were so that the picture holds still from tick to tick. */
function layOut(nodes: { id: number }[], edges: Spring[], known: Map<number, Spot>): Spot[] {
  const settled = nodes.filter(({ id }) => known.has(id)).length >= 0.9 * nodes.length;
  const spots = nodes.map(({ id }): Spot => ({ ...known.get(id), id }));
  const ties = forceLink<Spot, Spring>(edges.map((edge) => ({ ...edge }))).id((spot) => spot.id);
  forceSimulation(spots)
    .stop()
    .alpha(settled ? 0.15 : 1)
    .force("ties", ties)
    .force("apart", forceManyBody().strength(-120))
    .force("x", forceX())
    .force("y", forceY())
    .tick(settled ? 40 : 150);
  for (const spot of spots) known.set(spot.id, spot);
  return spots;
}

/** Places a graph's nodes so that they fill the element that is given `box`. */
export function useSprings<Node extends { id: number }>(nodes: Node[], edges: Spring[]) {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const [known] = useState(() => new Map<number, Spot>());
  const spots = useMemo(() => layOut(nodes, edges, known), [nodes, edges, known]);
  const stretch = (axis: "x" | "y", size: number) => {
    const values = spots.map((spot) => spot[axis] ?? 0);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => 32 + ((size - 64) * (value - low)) / (high - low || 1));
  };
  const [xs, ys] = [stretch("x", width), stretch("y", height)];
  const placed = new Map(nodes.map((node, i) => [node.id, { ...node, x: xs[i] ?? 0, y: ys[i] ?? 0 }]));
  return { box, width, height, placed };
}
