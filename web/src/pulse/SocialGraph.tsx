import { api, type Schema } from "../api/client";
import { Citizens } from "../map/Marks";
import { useCitizen, useRun } from "../run/context";
import { count } from "../ui/format";
import { Card } from "../ui/Layout";
import { Await, Empty } from "../ui/States";
import { useSprings } from "../ui/springs";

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

function Web({ graph }: { graph: Schema["Graph"] }) {
  const { box, width, height, placed } = useSprings(graph.nodes, graph.edges);
  return (
    <div ref={box} className="graph">
      {width > 0 && (
        <svg className="marks" width={width} height={height} aria-label="Social graph">
          {graph.edges.map(({ source, target, strength }) => {
            const [a, b] = [placed.get(source), placed.get(target)];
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
          <Citizens people={[...placed.values()]} room={0.8} />
        </svg>
      )}
    </div>
  );
}
