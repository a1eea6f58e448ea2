import { api, type Schema } from "../api/client";
import { spansOf, useRun } from "../run/context";
import { Chart } from "../ui/Chart";
import { NumberField, Select } from "../ui/Fields";
import { capital, count, measure, percent, plural, words } from "../ui/format";
import { useParam, useSettled } from "../ui/hooks";
import { Card, Sheet } from "../ui/Layout";
import { MetricSelect } from "../ui/MetricSelect";
import { metricLabel } from "../ui/metrics";
import { Await, Empty, Failure } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { Case } from "./Case";
import "./trace.css";

type Trace = Schema["Trace"];

export default function TracePanel() {
  const { path, world } = useRun();
  const [picked, setMetric] = useParam("metric");
  const [from, setFrom] = useParam("from");
  const [to, setTo] = useParam("to");
  const [zone, setZone] = useParam("zone");
  const [follow, setFollow] = useParam("follow");
  const [agent, setAgent] = useParam("agent");
  const metric =
    picked ??
    (world.metrics.find((m) => m.name === "unemployment_rate") ?? world.metrics.find((m) => m.headline))?.name ??
    "population";
  const query = {
    metric,
    from: Number(useSettled(from) ?? -1),
    to: Number(useSettled(to) ?? -1),
    zone: zone ?? "",
    follow: follow ?? "",
    agent: agent ?? "",
  };
  const trace = api.useQuery("get", "/api/v1/runs/{run}/trace", { params: { path, query } });
  const choose = (set: (value: string | null) => void) => (value: string) => {
    setFollow(null);
    setAgent(null);
    set(value || null);
  };
  return (
    <Sheet title="Trace" note="From a change in a measure to the events, decisions and memories behind it.">
      <div className="row inquiry">
        <MetricSelect metrics={world.metrics} value={metric} onChange={choose(setMetric)} />
        {world.zones.length > 0 && (
          <Select
            label="District"
            none="Everywhere"
            options={world.zones}
            value={zone ?? ""}
            onChange={choose(setZone)}
          />
        )}
        <NumberField
          label="From tick"
          min={0}
          placeholder={String(trace.data?.from.tick ?? "")}
          value={from ?? ""}
          onChange={choose(setFrom)}
        />
        <NumberField
          label="To tick"
          min={1}
          placeholder={String(trace.data?.to.tick ?? "")}
          value={to ?? ""}
          onChange={choose(setTo)}
        />
        {from === null && to === null && <span className="note">Left empty, it is the largest rise or fall.</span>}
      </div>
      {trace.error ? (
        <Failure error={trace.error} />
      ) : (
        <Await query={trace}>
          {(t) => (
            <div className="columns trace" aria-busy={trace.isPlaceholderData}>
              <div className="stack">
                <Movement trace={t} />
                <Leads trace={t} onFollow={choose(setFollow)} />
              </div>
              <Card
                title="Lives behind it"
                note={
                  t.followed &&
                  `Following ${t.followed}. A recalled memory was in the prompt, which does not show that it swayed the model.`
                }
              >
                {t.cases.length === 0 && (
                  <Empty title="Nobody to follow">The record has no decision or event in these ticks.</Empty>
                )}
                {t.cases.map((c) => (
                  <Case key={c.agent} person={c} onFollow={(id) => choose(setAgent)(String(id))} />
                ))}
              </Card>
            </div>
          )}
        </Await>
      )}
    </Sheet>
  );
}

function counted({ action, attribute, value }: Schema["Movers"]) {
  if (action) return `people who chose to ${action} in the tick`;
  return value ? `people whose ${attribute} is ${value}` : `each person's ${attribute}`;
}

function Movement({ trace: { metric, from, to, values, movers, scenarios, interventions } }: { trace: Trace }) {
  const spell = (value: number) => measure(value, metric.unit);
  const traced = values.map((value, tick) => (tick >= from.tick && tick <= to.tick ? value : null));
  return (
    <Card
      title={`${metricLabel(metric.name)} went from ${spell(from.value)} to ${spell(to.value)}`}
      note={`${from.date} to ${to.date}: ticks ${from.tick} to ${to.tick}.`}
    >
      <Chart
        label={metricLabel(metric.name)}
        x={[...values.keys()]}
        lines={[
          { label: "Traced", values: traced },
          {
            label: "The rest",
            broken: true,
            values: values.map((value, tick) => (tick <= from.tick || tick >= to.tick ? value : null)),
          },
        ]}
        formatX={(tick) => `tick ${tick}`}
        formatY={spell}
        spans={spansOf(scenarios)}
        marker={to.tick}
        height={180}
      />
      <p>
        {movers
          ? `It counts ${counted(movers)}. ${plural(movers.with, "person", "people")} moved as it did, and ${count(movers.against)} the other way. The main movers are ${movers.main < movers.with ? `the ${count(movers.main)} who moved furthest` : `those ${count(movers.main)}`}.`
          : "The world does not say what this measure counts of each person, so the change is put down to nobody."}
      </p>
      <ul className="note">
        {scenarios.map((s) => (
          <li key={`${s.name}${s.start}`}>
            In force: {words(s.name)}, from tick {s.start}
            {Object.entries(s.moved).map(([lever, value]) => `, ${lever} ${value}`)}.
          </li>
        ))}
        {interventions.map((e) => (
          <li key={`${e.tick}${e.text}`}>
            At tick {e.tick}, the operator: {e.text}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Leads({ trace: { leads, movers }, onFollow }: { trace: Trace; onFollow: (name: string) => void }) {
  const mostShown = 12;
  const columns: Column<Schema["Lead"]>[] = [
    {
      title: "What happened",
      cell: (lead) => (
        <>
          <button type="button" className="link lead" onClick={() => onFollow(lead.name)}>
            {lead.kind === "life event" ? lead.name : words(lead.name)}
          </button>
          <div className="note">{capital(lead.kind)}</div>
        </>
      ),
    },
    { title: "Times", numeric: true, cell: (lead) => count(lead.count) },
  ];
  if (leads[0]?.before !== undefined)
    columns.push({ title: "Before", numeric: true, cell: (lead) => count(lead.before ?? 0) });
  if (movers?.main) {
    columns.push(
      { title: "Main movers", numeric: true, cell: (lead) => percent(lead.movers / movers.main) },
      { title: "Others", numeric: true, cell: (lead) => percent(lead.others / (movers.others || 1)) },
    );
  }
  return (
    <Card
      title="Leads"
      note="Each went with the change, and may be its cause, its effect or chance. To test a cause, compare branches. Pick one to follow its people."
    >
      <Table
        label="Leads"
        rows={leads.slice(0, mostShown)}
        rowKey={(lead) => lead.kind + lead.name}
        columns={columns}
      />
    </Card>
  );
}
