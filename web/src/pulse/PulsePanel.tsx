import { useState } from "react";
import type { Schema } from "../api/client";
import { spansOf, useRun } from "../run/context";
import { Happenings } from "../run/Happenings";
import { headlines, latest, timeAxis, useTrends } from "../run/trends";
import { ChangeSoFar } from "../ui/Change";
import { Chart } from "../ui/Chart";
import { Choice, Select } from "../ui/Fields";
import { measure, sentence, words } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Card, Sheet } from "../ui/Layout";
import { MetricSelect } from "../ui/MetricSelect";
import { metricLabel } from "../ui/metrics";
import { Sparkline } from "../ui/Sparkline";
import { Await } from "../ui/States";
import { Findings } from "./Findings";
import { SocialGraph } from "./SocialGraph";

const kinds = [
  { value: "all", label: "All" },
  { value: "decision", label: "Decisions" },
  { value: "dialogue", label: "Talk" },
  { value: "event", label: "Events" },
] as const;

export default function PulsePanel() {
  const { world } = useRun();
  const [zone, setZone] = useParam("zone");
  const [kind, setKind] = useState<(typeof kinds)[number]["value"]>("all");
  const trends = useTrends(zone ?? undefined);
  const zones = world.zones.length > 1 && (
    <Select
      label="District"
      none="All districts"
      options={world.zones}
      value={zone ?? ""}
      onChange={(name) => setZone(name || null)}
    />
  );
  return (
    <Sheet title="Pulse" note={`How things stand, and how they have changed since ${world.start}.`} actions={zones}>
      {world.question && <Findings question={world.question} />}
      <Await query={trends}>{(data) => <MetricCards trends={data} />}</Await>
      <div className="split">
        <div className="stack">{trends.data && <Trends trends={trends.data} />}</div>
        <div className="stack">
          <Card
            title="Live feed"
            actions={<Choice label="Kind" options={[...kinds]} value={kind} onChange={setKind} />}
          >
            <div className="scroll">
              <Happenings kind={kind === "all" ? undefined : kind} />
            </div>
          </Card>
          {world.systems.includes("bonds") && <SocialGraph />}
        </div>
      </div>
    </Sheet>
  );
}

function useMetric({ series }: Schema["Trends"]) {
  const [name, choose] = useParam("metric");
  return [series.find((metric) => metric.name === name) ?? headlines(series)[0] ?? series[0], choose] as const;
}

function MetricCards({ trends }: { trends: Schema["Trends"] }) {
  const [chosen, choose] = useMetric(trends);
  return (
    <div className="metric-cards">
      {headlines(trends.series).map((metric) => (
        <button
          key={metric.name}
          type="button"
          className="stat"
          title={sentence(metric.doc)}
          aria-pressed={metric === chosen}
          onClick={() => choose(metric.name)}
        >
          <span className="note">{metricLabel(metric.name)}</span>
          <span className="figure">{latest(metric)}</span>
          <ChangeSoFar metric={metric} />
          <Sparkline values={metric.values} />
        </button>
      ))}
    </div>
  );
}

function Trends({ trends }: { trends: Schema["Trends"] }) {
  const { timeline, showTick } = useRun();
  const [metric, choose] = useMetric(trends);
  const beliefs = trends.series.filter(({ name }) => name.startsWith("belief_"));
  const overTime = { ...timeAxis(trends), spans: spansOf(timeline?.scenarios), onPick: showTick };
  return (
    <>
      {metric && (
        <Card
          title={metricLabel(metric.name)}
          note={sentence(metric.doc)}
          actions={<MetricSelect metrics={trends.series} value={metric.name} onChange={choose} />}
        >
          <Chart
            {...overTime}
            label={`${metricLabel(metric.name)} over time`}
            height={368}
            lines={[{ label: metricLabel(metric.name), values: metric.values, broken: true }]}
            formatY={(y) => measure(y, metric.unit)}
          />
        </Card>
      )}
      {beliefs.length > 0 && (
        <Card title="Public opinion" note="Average agreement, from −1 (against) to 1 (for).">
          <Chart
            {...overTime}
            label="Public opinion over time"
            height={360}
            lines={beliefs.map(({ name, values }) => ({ label: words(name.slice("belief_".length)), values }))}
            formatY={(y) => measure(y, "factor")}
          />
        </Card>
      )}
    </>
  );
}
