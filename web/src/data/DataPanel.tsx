import { api } from "../api/client";
import { useRun } from "../run/context";
import { ReportForm } from "../share/Report";
import { SaveSnapshot } from "../share/Snapshot";
import { Choice } from "../ui/Fields";
import { words } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Card, Sheet } from "../ui/Layout";
import { Notice } from "../ui/States";
import { Table } from "../ui/Table";
import { FitTable } from "./FitTable";

const contents: Record<string, string> = {
  metrics: "Every measure, at each tick",
  zone_metrics: "The measures of each district",
  agents: "Each citizen's age, work, money, mood and beliefs",
  decisions: "Who did what and why, and which kind of mind chose it",
  dialogues: "Every line that was spoken",
  memories: "What each citizen remembers",
  relationships: "Who knows whom, and how well",
  events: "Actions, refusals and scenarios, in order",
  scenarios: "The scenarios that have started",
  calls: "Each model call, with its tokens and cost",
  citations: "Which memories went into which decision",
  consolidations: "When old memories were summarised",
  employers: "Each employer's sector, district and staff",
  accounts: "The balances of the city, the bank and the world outside",
  city_budget: "The city's income and outgoings, item by item",
  civic: "Petitions and protests",
  settings: "The value of every setting",
  zones: "The state of each district",
};
const formatNames: Record<string, string> = { csv: "CSV", jsonl: "JSON lines", xlsx: "Excel", parquet: "Parquet" };

export default function DataPanel() {
  const { run, path, world, tick, following } = useRun();
  const [chosen, setFormat] = useParam("format");
  const made = api.useQuery("get", "/api/v1/runs/{run}/fit", { params: { path } }).data;
  const format = world.formats.find((other) => other === chosen) ?? "csv";
  const tables = [...new Set([...Object.keys(contents), ...world.tables])].filter((table) =>
    world.tables.includes(table),
  );
  const address = (table: string) =>
    `/api/v1/runs/${encodeURIComponent(run.name)}/exports/${encodeURIComponent(table)}?format=${format}&tick=${following ? -1 : tick}`;
  return (
    <Sheet title="Data" note="Take the run away: as a report, as a file to share, or as tables for a notebook.">
      <div className="columns">
        <Card title="Report" note="A summary, charts, voices and methods, with the record behind every figure.">
          <ReportForm name={run.name} />
        </Card>
        <SaveSnapshot name={run.name} />
      </div>
      {!following && <Notice>The tables hold tick {tick} alone. Go back to now for the whole run.</Notice>}
      <Card
        title="Tables"
        actions={
          <Choice
            label="Format"
            options={world.formats.map((value) => ({ value, label: formatNames[value] ?? value }))}
            value={format}
            onChange={setFormat}
          />
        }
      >
        <Table
          label="Tables"
          rows={tables}
          rowKey={(table) => table}
          columns={[
            { title: "Table", cell: (table) => <strong>{words(table)}</strong> },
            { title: "What it holds", cell: (table) => <span className="note">{contents[table]}</span> },
            {
              title: "File",
              numeric: true,
              cell: (table) => (
                <a className="button small" href={address(table)} download aria-label={`Download ${table}`}>
                  <Icon name="download" />
                  {table}.{format}
                </a>
              ),
            },
          ]}
        />
      </Card>
      {made?.files && (
        <Card title="Made from">
          <FitTable report={made} />
        </Card>
      )}
    </Sheet>
  );
}
