import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { runAddress } from "../api/runs";
import { CityMap, isMapped } from "../map/CityMap";
import { spansOf } from "../run/context";
import { headlines, timeAxis } from "../run/trends";
import { Change } from "../ui/Change";
import { Chart, LineKey, type Span } from "../ui/Chart";
import { measure, plural, sentence, words } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Card } from "../ui/Layout";
import { MetricSelect } from "../ui/MetricSelect";
import { metricLabel } from "../ui/metrics";
import { Table } from "../ui/Table";

type Branch = Schema["Branch"];

export function Divergence({ divergence: { tick, branches } }: { divergence: { tick: number; branches: Branch[] } }) {
  const [name, choose] = useParam("metric");
  const base = branches[0] as Branch;
  const pulse = api.useQuery("get", "/api/v1/runs/{run}/pulse", {
    params: { path: { run: base.run.name }, query: { tick } },
  }).data;
  const metrics = base.trends.series;
  const metric = metrics.find((other) => other.name === name) ?? headlines(metrics)[0] ?? metrics[0];
  if (!metric) return null;

  // Branches of different lengths are sampled at different ticks.
  const dates = new Map(branches.flatMap(({ trends }) => trends.ticks.map((at, i) => [at, trends.dates[i] ?? ""])));
  const ticks = [...dates.keys()].sort((a, b) => a - b);
  const lines = branches.map(({ run, trends }) => {
    const values = trends.series.find((series) => series.name === metric.name)?.values;
    return { label: run.name, values: ticks.map((at) => values?.[trends.ticks.indexOf(at)] ?? null) };
  });
  const figure = (branch: Branch, row: Schema["Metric"]) => {
    const difference = branch.differences[row.name];
    const value = pulse?.world[row.name];
    if (value === undefined || difference === undefined) return "–";
    return (
      <>
        {measure(value + difference, row.unit)}
        {branch !== base && (
          <div>
            <Change metric={row} by={difference} />
          </div>
        )}
      </>
    );
  };
  return (
    <div className="split">
      <div className="stack">
        <Card
          title={metricLabel(metric.name)}
          note={sentence(metric.doc)}
          actions={<MetricSelect metrics={metrics} value={metric.name} onChange={choose} />}
        >
          <Chart
            {...timeAxis({ ticks, dates: ticks.map((at) => dates.get(at) ?? "") })}
            label={`${metricLabel(metric.name)} in each branch`}
            height={320}
            lines={lines}
            spans={allSpans(branches)}
            marker={tick}
            formatY={(y) => measure(y, metric.unit)}
          />
        </Card>
        <div className="side-by-side">
          {branches.map((branch, index) => (
            <BranchCard key={branch.run.name} branch={branch} index={index} tick={tick} />
          ))}
        </div>
      </div>
      <Card title={`The difference on ${pulse?.date ?? "…"}`} note="One run of each: part of any difference is chance.">
        <Table
          label="Differences"
          rows={metrics.filter((row) => row.headline || row === metric)}
          rowKey={(row) => row.name}
          columns={[
            {
              title: "Measure",
              cell: (row) => (
                <button type="button" className="link" onClick={() => choose(row.name)}>
                  {metricLabel(row.name)}
                </button>
              ),
            },
            ...branches.map((branch) => ({
              title: branch.run.name,
              numeric: true,
              cell: (row: Schema["Metric"]) => figure(branch, row),
            })),
          ]}
        />
      </Card>
    </div>
  );
}

/** Every branch's scenarios, once each. One that is not in all says where it is. */
function allSpans(branches: Branch[]): Span[] {
  const found = new Map<string, { span: Span; runs: string[] }>();
  for (const { run, scenarios } of branches) {
    for (const span of spansOf(scenarios)) {
      const key = `${span.label}@${span.from}`;
      found.set(key, { span, runs: [...(found.get(key)?.runs ?? []), run.name] });
    }
  }
  return Array.from(found.values(), ({ span, runs }) =>
    runs.length < branches.length ? { ...span, label: `${span.label}, in ${runs.join(", ")}` } : span,
  );
}

function BranchCard({ branch, index, tick }: { branch: Branch; index: number; tick: number }) {
  const { run, scenarios, diverged_at, people_changed } = branch;
  const map = api.useQuery("get", "/api/v1/runs/{run}/map", {
    params: { path: { run: run.name }, query: { tick } },
  }).data;
  const parted =
    diverged_at === null
      ? "The same as the baseline so far."
      : `Parts from the baseline at tick ${diverged_at}, with ${plural(people_changed, "life", "lives")} now different in home, work or mood.`;
  return (
    <Card
      title={
        <>
          <LineKey index={index} />
          <Link href={runAddress(run.name)}>{run.name}</Link>
        </>
      }
      note={index === 0 ? "The baseline." : parted}
    >
      {map && isMapped(map) && <CityMap map={map} density={map.population > 5000} thumbnail />}
      <p className="row">
        {Array.from(scenarios.entries(), ([n, { name, start }]) => (
          <span key={n} className="tag warn">
            {words(name)}, tick {start}
          </span>
        ))}
        {scenarios.length === 0 && <span className="tag">No scenario</span>}
      </p>
    </Card>
  );
}
