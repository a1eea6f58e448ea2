import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { api, client, queries } from "../api/client";
import { runAddress, useRuns } from "../api/runs";
import { useReadOnly } from "../api/session";
import { experimentAddress } from "../lab/figures";
import { plural, words } from "../ui/format";
import { Card, Dialog } from "../ui/Layout";
import { Await, Empty, Failure } from "../ui/States";
import { Table } from "../ui/Table";

interface Item {
  name: string;
  kind: "run" | "experiment";
  note: string;
  status: string;
  created: string;
}

/** Lists the runs and experiments, to delete them. */
export function Contents() {
  const [doomed, setDoomed] = useState<Item>();
  const readOnly = useReadOnly();
  const experiments = api.useQuery("get", "/api/v1/experiments", {}, { refetchInterval: 3000, staleTime: 0 });
  const button = (item: Item) => (
    <button type="button" className="small" aria-label={`Delete ${item.name}`} onClick={() => setDoomed(item)}>
      Delete
    </button>
  );
  const draw = (items: Item[]) =>
    items.length === 0 ? (
      <Empty title="Nothing is stored" />
    ) : (
      <Table
        label="Runs and experiments"
        rows={items.sort((a, b) => b.created.localeCompare(a.created))}
        rowKey={(item) => item.name}
        columns={[
          {
            title: "Name",
            cell: ({ name, kind, note }) => (
              <>
                <Link href={kind === "run" ? runAddress(name) : experimentAddress(name)}>{name}</Link>
                <p className="note">{note}</p>
              </>
            ),
          },
          { title: "Made", cell: (item) => new Date(item.created).toLocaleDateString() },
          { title: "Status", cell: (item) => words(item.status) },
          ...(readOnly ? [] : [{ title: "Remove", cell: button }]),
        ]}
      />
    );
  return (
    <Card title="Runs and experiments">
      <Await query={useRuns()}>
        {(runs) =>
          draw([
            ...runs
              .filter((run) => !run.name.includes("~")) // an experiment's go with it
              .map((run): Item => ({ ...run, kind: "run", note: `${words(run.world)}, ${plural(run.tick, "tick")}` })),
            ...(experiments.data?.items ?? []).map(
              (e): Item => ({ ...e, kind: "experiment", note: `Experiment, ${plural(e.runs_done, "run")}` }),
            ),
          ])
        }
      </Await>
      <Failure error={experiments.error} />
      {doomed && <ConfirmDeletion item={doomed} onClose={() => setDoomed(undefined)} />}
    </Card>
  );
}

function ConfirmDeletion({ item: { name, kind }, onClose }: { item: Item; onClose: () => void }) {
  const remove = useMutation({
    mutationFn: async () => {
      const { error } = await (kind === "run"
        ? client.DELETE("/api/v1/runs/{run}", { params: { path: { run: name } } })
        : client.DELETE("/api/v1/experiments/{experiment}", { params: { path: { experiment: name } } }));
      if (error) throw error;
      queries.removeQueries({ type: "inactive" }); // a new run may take the name
      await queries.invalidateQueries();
      onClose();
    },
  });
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose}>
      <div className="stack">
        <p>
          {kind === "run" ? "The run goes" : "The experiment and its runs go"} for good. Any fork keeps its whole past.
        </p>
        <Failure error={remove.error} />
        <div className="row">
          <button type="button" onClick={onClose}>
            Keep it
          </button>
          <button type="button" className="primary" disabled={remove.isPending} onClick={() => remove.mutate()}>
            Delete for good
          </button>
        </div>
      </div>
    </Dialog>
  );
}
