import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";
import { useMemo, useState } from "react";
import { api, type Schema } from "../api/client";
import { Citizens } from "../map/Marks";
import { useCitizen, useRun } from "../run/context";
import { count } from "../ui/format";
import { useSize } from "../ui/hooks";
import { Card } from "../ui/Layout";
import { Await, Empty } from "../ui/States";

type Spot = SimulationNodeDatum & { id: number };

export function SocialGraph() {
  const { path, tick } = useRun();
  const [around] = useCitizen();
  const graph = api.useQuery("get", "/api/v1/runs/{run}/graph", {
    params: { path, query: { tick, around: around ?? undefined, limit: 80 } },
  });
  const { nodes = [], population = 0 } = graph.data ?? {};
  const part = nodes.length < population ? `A circle of ${count(nodes.length)} among ${count(population)}. ` : "";
  return (
    <Card title="Who knows whom" note={`${part}Stronger ties are brighter.`}>
      <Await query={graph}>
        {(data) =>
          data.edges.length ? <Web graph={data} /> : <Empty title="No ties yet">They form as people meet.</Empty>
        }
      </Await>
    </Card>
  );
}

/** Lays people out, starting from where they were so that the picture holds still from tick to tick. */
function layOut({ nodes, edges }: Schema["Graph"], known: Map<number, Spot>): Spot[] {
  const settled = nodes.every(({ id }) => known.has(id));
  const spots = nodes.map(({ id }): Spot => ({ ...known.get(id), id }));
  const ties = forceLink<Spot, Schema["Edge"]>(edges.map((edge) => ({ ...edge }))).id((spot) => spot.id);
  forceSimulation(spots)
    .stop()
    .alpha(settled ? 0.05 : 1)
    .force("ties", ties)
    .force("apart", forceManyBody().strength(-120))
    .force("x", forceX())
    .force("y", forceY())
    .tick(settled ? 20 : 150);
  for (const spot of spots) known.set(spot.id, spot);
  return spots;
}

function Web({ graph }: { graph: Schema["Graph"] }) {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const [known] = useState(() => new Map<number, Spot>());
  const spots = useMemo(() => layOut(graph, known), [graph, known]);
  const stretch = (axis: "x" | "y", size: number) => {
    const values = spots.map((spot) => spot[axis] ?? 0);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => 32 + ((size - 64) * (value - low)) / (high - low || 1));
  };
  const [xs, ys] = [stretch("x", width), stretch("y", height)];
  const index = new Map(graph.nodes.map(({ id }, i) => [id, i]));
  const people = graph.nodes.map((who, i) => ({ ...who, x: xs[i] ?? 0, y: ys[i] ?? 0 }));
  return (
    <div ref={box} className="graph">
      {width > 0 && (
        <svg className="marks" width={width} height={height} aria-label="Social graph">
          {graph.edges.map(({ source, target, strength }) => {
            const [a, b] = [people[index.get(source) ?? 0], people[index.get(target) ?? 0]];
            return (
              <line
                key={`${source}:${target}`}
                x1={a?.x}
                y1={a?.y}
                x2={b?.x}
                y2={b?.y}
                opacity={0.2 + 0.8 * strength}
                strokeWidth={0.5 + 1.5 * strength}
              />
            );
          })}
          <Citizens people={people} room={0.8} />
        </svg>
      )}
    </div>
  );
}
