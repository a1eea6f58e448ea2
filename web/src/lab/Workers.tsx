import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { runAddress } from "../api/runs";
import { count } from "../ui/format";
import { Bar, Card } from "../ui/Layout";
import { Table } from "../ui/Table";

/** The workers and what each is doing. Where there is none, it says nothing. */
export function Workers() {
  const workers = api.useQuery("get", "/api/v1/workers", {}, { refetchInterval: 1000, staleTime: 0 }).data?.items;
  if (!workers?.length) return null;
  const slots = workers.reduce((sum, w) => sum + (w.outdated ? 0 : w.slots), 0);
  return (
    <Card title="Workers" note={`They take the runs of every experiment that starts, ${count(slots)} at once.`}>
      <Table
        label="Workers"
        rows={workers}
        rowKey={(w) => w.name + w.since}
        columns={[
          { title: "Worker", cell: (w) => w.name },
          { title: "Finished", cell: (w) => count(w.done) },
          { title: "Doing", cell: (w) => <Doing worker={w} /> },
        ]}
      />
    </Card>
  );
}

function Doing({ worker }: { worker: Schema["WorkerInfo"] }) {
  if (worker.runs.length === 0) {
    return worker.outdated ? "Nothing: its version of Denizen has other rules" : "Waiting";
  }
  return (
    <div className="stack tight">
      {worker.runs.map(({ experiment, run, replicate, tick, planned }, slot) =>
        run ? (
          <Link key={run} href={runAddress(run)} className="worker-run">
            <Bar label={run} share={tick / planned} value={`${count(tick)} of ${count(planned)}`} />
          </Link>
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: checks of one replicate have nothing else to tell them apart
          <span key={slot}>
            {experiment}: a check of replicate {replicate}
          </span>
        ),
      )}
    </div>
  );
}
