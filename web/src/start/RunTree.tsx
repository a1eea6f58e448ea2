import { Link } from "wouter";
import type { Schema } from "../api/client";
import { mindsOf, runAddress, useRuns } from "../api/runs";
import { Status } from "../run/Status";
import { Card } from "../ui/Layout";
import { Await, Empty } from "../ui/States";

type Run = Schema["Run"];

export function RunTree() {
  const draw = (runs: Run[]) => {
    if (runs.length === 0) {
      return <Empty title="No runs yet">Every run is saved as it goes, and appears here with its forks.</Empty>;
    }
    const forks = new Map<string, Run[]>(runs.map(({ name }) => [name, []]));
    const roots: Run[] = [];
    for (const run of runs) (forks.get(run.parent ?? "") ?? roots).push(run);
    return <Branches runs={roots.reverse()} forks={forks} />;
  };
  return (
    <Card title="Earlier runs">
      <Await query={useRuns()}>{draw}</Await>
    </Card>
  );
}

function Branches({ runs, forks }: { runs: Run[]; forks: Map<string, Run[]> }) {
  if (runs.length === 0) return null;
  return (
    <ul className="tree">
      {runs.map((run) => (
        <li key={run.name} className="branch">
          <div className="tree-run">
            <div className="grow">
              <Link href={runAddress(run.name)}>{run.name}</Link>
              <p className="note">
                {run.parent ? `Forked at tick ${run.forked_at ?? 0}` : `${run.world} · ${mindsOf(run) ?? "rule minds"}`}{" "}
                · now at tick {run.tick}
              </p>
            </div>
            <Status run={run} />
          </div>
          <Branches runs={forks.get(run.name) ?? []} forks={forks} />
        </li>
      ))}
    </ul>
  );
}
