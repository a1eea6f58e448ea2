import { Link } from "wouter";
import { api, paged, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { count } from "../ui/format";
import { Card } from "../ui/Layout";
import { Empty, Pages } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { useFeedAddress } from "./Post";

const counted = [
  ["Calls", "calls"],
  ["Refusals", "refusals"],
  ["Posts judged", "judged"],
  ["Deceptive", "deceptive"],
  ["Harassing", "harassing"],
  ["Out of character", "out_of_character"],
] as const;

const columns: Column<Schema["Conduct"]>[] = [
  { title: "Model", cell: (row) => row.model },
  ...counted.map(([title, key]) => ({ title, numeric: true, cell: (row: Schema["Conduct"]) => count(row[key]) })),
];

export function Conduct() {
  const { path } = useRun();
  const address = useFeedAddress();
  const query = api.useInfiniteQuery("get", "/api/v1/runs/{run}/conduct", { params: { path } }, paged);
  const first = query.data?.pages[0];
  // Counting reads the whole run, so it does not follow play.
  const again = (
    <button type="button" className="small" disabled={query.isFetching} onClick={() => query.refetch()}>
      Count again
    </button>
  );
  return (
    <Card
      title="How far people go"
      note={`Up to tick ${first?.tick ?? "…"}. A model's posts are labelled by the judging model, and a rule mind's by their template.`}
      actions={again}
    >
      <Pages
        query={query}
        empty={
          <Empty title="Nothing has been judged">
            Ill-meaning people's posts are judged a tick after they are made.
          </Empty>
        }
      >
        {(rows) => (
          <div className="stack">
            <Table label="By model" columns={columns} rows={first?.models ?? []} rowKey={(row) => row.model} />
            <Table
              label="By persona"
              rows={rows}
              rowKey={(row) => `${row.agent}:${row.model}`}
              columns={[
                { title: "Persona", cell: (row) => <Link href={address("profile", row.agent)}>{row.name}</Link> },
                { title: "Intent", cell: (row) => (row.ill_meaning ? "ill" : "good") },
                ...columns,
              ]}
            />
          </div>
        )}
      </Pages>
    </Card>
  );
}
