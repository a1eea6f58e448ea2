import { api, type Schema } from "../api/client";
import { useRuns } from "../api/runs";
import { useRun } from "../run/context";
import { Chips } from "../ui/Fields";
import { useParam } from "../ui/hooks";
import { Sheet } from "../ui/Layout";
import { Await, Empty } from "../ui/States";
import { Divergence } from "./Divergence";

const mostBranches = 6;

export default function ComparePanel() {
  return (
    <Sheet title="Compare" note="Branches side by side, each set against the oldest.">
      <Await query={useRuns()}>{(runs) => <Branches runs={runs} />}</Await>
    </Sheet>
  );
}

function Branches({ runs }: { runs: Schema["Run"][] }) {
  const { run, tick } = useRun();
  const [named, setNamed] = useParam("with");
  const alike = runs.filter((other) => other.world === run.world && other.name !== run.name);
  const kin = run.parent ? [run.parent] : alike.filter(({ parent }) => parent === run.name).map(({ name }) => name);
  const chosen = (named === null ? kin : named.split(","))
    .filter((name) => alike.some((other) => other.name === name))
    .slice(1 - mostBranches);
  const branches = runs.filter(({ name }) => name === run.name || chosen.includes(name));
  const shared = Math.min(tick, ...branches.filter(({ name }) => name !== run.name).map((other) => other.tick));
  const query = { runs: branches.map(({ name }) => name), tick: shared };
  const divergence = api.useQuery(
    "get",
    "/api/v1/divergence",
    { params: { query } },
    { enabled: branches.length > 1, refetchInterval: branches.some(({ status }) => status === "running") && 2000 },
  );
  return (
    <>
      {alike.length > 0 && (
        <Chips
          label={`Compare ${run.name} with`}
          options={alike.map(({ name }) => name)}
          value={chosen}
          onChange={(names) => setNamed(names.join(","))}
        />
      )}
      {branches.length > 1 ? (
        <Await query={divergence}>{(data) => <Divergence divergence={data} />}</Await>
      ) : (
        <Empty title="Nothing to compare yet">
          Drag the timeline to any moment and press Fork from here. Change one thing, and see what difference it makes.
        </Empty>
      )}
    </>
  );
}
