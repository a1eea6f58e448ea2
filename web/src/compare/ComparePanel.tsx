import { useEffect } from "react";
import { api, refresh, type Schema } from "../api/client";
import { mindsOf, useRuns } from "../api/runs";
import { useReadOnly } from "../api/session";
import { useRun } from "../run/context";
import { Chips } from "../ui/Fields";
import { useParam } from "../ui/hooks";
import { Sheet } from "../ui/Layout";
import { Await, Empty, Failure, Notice } from "../ui/States";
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
  const divergence = api.useQuery("get", "/api/v1/divergence", { params: { query } }, { enabled: branches.length > 1 });
  const lived = branches.reduce((sum, branch) => sum + branch.tick, 0);
  useEffect(() => {
    if (lived > 0) refresh("/api/v1/divergence"); // each line runs to its own branch's last tick
  }, [lived]);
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
      {branches
        .filter((other) => other.name !== run.name && other.status !== "running" && other.tick < tick)
        .map((other) => (
          <Behind key={other.name} run={other} />
        ))}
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

/** Offers to bring a branch level, since runs can only be compared at a tick that all have reached. */
function Behind({ run }: { run: Schema["Run"] }) {
  const ticks = useRun().run.tick - run.tick;
  const play = api.useMutation("post", "/api/v1/runs/{run}/play", { onSuccess: () => refresh("/api/v1/runs") });
  const catchUp = !useReadOnly() && (
    <button
      type="button"
      disabled={play.isPending}
      onClick={() => play.mutate({ params: { path: { run: run.name } }, body: { ticks, speed: 100 } })}
    >
      Play it to tick {run.tick + ticks}
    </button>
  );
  return (
    <>
      <Notice tone="warning" action={catchUp}>
        {run.name} has only reached tick {run.tick}, so the branches cannot be compared beyond it.
        {mindsOf(run) && " Playing it calls its model."}
      </Notice>
      <Failure error={play.error} />
    </>
  );
}
