import { useState } from "react";
import type { Schema } from "../api/client";
import { Chart } from "../ui/Chart";
import { Check } from "../ui/Fields";
import { capital, measure, plural } from "../ui/format";
import { Card } from "../ui/Layout";
import { MetricSelect } from "../ui/MetricSelect";
import { metricLabel } from "../ui/metrics";
import { Table } from "../ui/Table";
import { amount, bounds, type Comparison, metricOf, placebo, ranked, reachOf, signed, unitOf } from "./figures";
import { Figure, Whisker } from "./Whisker";

export interface OfMetric {
  comparison: Comparison;
  arm: string;
  metric: string | undefined;
  onPick: (metric: string) => void;
}

export function PickMetric({ name, metric, onPick }: Pick<OfMetric, "metric" | "onPick"> & { name: string }) {
  return (
    <button type="button" className="pick" aria-pressed={name === metric} onClick={() => onPick(name)}>
      {metricLabel(name)}
    </button>
  );
}

const mostRows = 8;

export function Effects({ comparison, arm, metric, onPick }: OfMetric) {
  const { effects, completed } = comparison;
  const [all, setAll] = useState(false);
  const listed = ranked(comparison, arm, all);
  const rows = all ? listed : listed.slice(0, mostRows);
  const unseen = listed.slice(rows.length).filter((e) => e.finding).length;
  const noise = (e: Schema["Effect"]) => effects.find((p) => p.arm === placebo && p.metric === e.metric) ?? e;
  const unit = (e: Schema["Effect"]) => unitOf(comparison, e.metric);
  return (
    <Card
      title="Effects"
      note={`The mean difference from the baseline since the arms parted, over ${plural(completed, "replicate")}. ★ marks a finding, which stands after correcting for all arms and measures; the largest come first, and views last. The amber band is the placebo: luck alone.`}
      actions={
        <Check value={all} onChange={setAll}>
          Every measure
        </Check>
      }
    >
      <Table
        label="Effects"
        rows={rows}
        rowKey={(e) => e.metric}
        columns={[
          {
            title: "Measure",
            cell: (e) => (
              <>
                <PickMetric name={e.metric} metric={metric} onPick={onPick} />
                <p className="note">{capital(metricOf(comparison, e.metric)?.doc ?? "")}</p>
              </>
            ),
          },
          { title: "Baseline", numeric: true, cell: (e) => measure(e.baseline, unit(e)) },
          {
            title: "Effect",
            numeric: true,
            cell: (e) => <Figure text={signed(e.effect, unit(e))} finding={e.finding} />,
          },
          { title: "95% interval", numeric: true, cell: (e) => bounds(e, unit(e)) },
          {
            title: "Either side of zero",
            cell: (e) => <Whisker value={e} behind={noise(e)} reach={reachOf([e, noise(e)])} strong={e.finding} />,
          },
          {
            title: "Placebo",
            numeric: true,
            cell: (e) => `${signed(noise(e).effect, unit(e))} ± ${amount(noise(e).high - noise(e).effect, unit(e))}`,
          },
        ]}
      />
      {unseen > 0 && (
        <button type="button" className="small" onClick={() => setAll(true)}>
          Show {plural(unseen, "smaller finding")}, and every other measure
        </button>
      )}
    </Card>
  );
}

export function Divergence({ comparison, arm, metric = "", onPick }: OfMetric) {
  const { divergence, dates, at, metrics } = comparison;
  const lines = divergence
    .filter((d) => d.metric === metric && (d.arm === arm || d.arm === placebo))
    .map(({ arm, effect, low, high }) => ({ label: arm, values: effect, low, high }));
  return (
    <Card
      title="Over time"
      note="The difference from the baseline at each tick, with its 95% band."
      actions={<MetricSelect metrics={metrics} value={metric} onChange={onPick} />}
    >
      <Chart
        label={`${metricLabel(metric)} against the baseline`}
        x={dates.map((_, i) => at + i)}
        lines={lines}
        formatX={(tick) => dates[tick - at] ?? ""}
        formatY={(y) => signed(y, unitOf(comparison, metric)).replace(" pts", "pt")}
        height={300}
      />
    </Card>
  );
}
