import type { Schema } from "../api/client";
import { count, plural } from "../ui/format";
import { Card } from "../ui/Layout";
import { metricLabel } from "../ui/metrics";
import { Empty } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { type OfMetric, PickMetric } from "./Effects";
import { bounds, type Comparison, reachOf, signed, unitOf } from "./figures";
import { Whisker } from "./Whisker";

type Conclusion = Schema["Conclusion"];

const few = (names: string[] = []) =>
  names.length > 2 ? `${names[0]} and ${count(names.length - 1)} more` : names.join(" or ");

function Verdict({ of: { verdict, flipped_by, weakened_by } }: { of: Conclusion }) {
  if (verdict === "flips") return <b className="warn">Flips with {few(flipped_by)}</b>;
  if (verdict === "weakens") return `Unclear with ${few(weakened_by)}`;
  return verdict === "holds" ? "Holds throughout" : "Holds so far";
}

export function Robustness({
  comparison,
  robustness,
  arm,
  metric,
  onPick,
}: OfMetric & { robustness: Schema["Robustness"] }) {
  const { variants, shares = [] } = robustness;
  const conclusions = robustness.conclusions.filter((c) => c.arm === arm);
  const shown = conclusions.find((c) => c.metric === metric) ?? conclusions[0];
  const finished = variants.filter((v) => v.completed === comparison.replicates).length;
  const part = (title: string, whose: "mechanics" | "model"): Column<Conclusion> => ({
    title,
    numeric: true,
    cell: (c) => {
      const share = shares.find((s) => s.arm === arm && s.metric === c.metric)?.[whose];
      const unit = unitOf(comparison, c.metric);
      return (
        share && (
          <>
            {signed(share.effect, unit)}
            <p className="note">{bounds(share, unit)}</p>
          </>
        )
      );
    },
  });
  return (
    <div className="columns">
      <Card
        title="Robustness"
        note={`Each finding, repeated with one assumption changed at a time. ${count(finished)} of ${plural(variants.length, "repeat")} done.`}
      >
        {shown ? (
          <Table
            label="Robustness"
            rows={conclusions}
            rowKey={(c) => c.metric}
            columns={[
              { title: "Finding", cell: (c) => <PickMetric name={c.metric} metric={shown.metric} onPick={onPick} /> },
              { title: "Effect", numeric: true, cell: (c) => signed(c.effect, unitOf(comparison, c.metric)) },
              ...(shares.length > 0 ? [part("The mechanics'", "mechanics"), part("The model's", "model")] : []),
              { title: "Verdict", cell: (c) => <Verdict of={c} /> },
            ]}
          />
        ) : (
          <Empty title="This arm has no finding to test" />
        )}
      </Card>
      {shown && shown.under.length > 0 && <Assumptions comparison={comparison} conclusion={shown} />}
    </div>
  );
}

function Assumptions({ comparison, conclusion }: { comparison: Comparison; conclusion: Conclusion }) {
  const eachEnd = 5;
  const { under, metric } = conclusion;
  const rows = under.filter((_, i) => i < eachEnd || i >= under.length - eachEnd);
  const unit = unitOf(comparison, metric);
  const reach = reachOf([conclusion, ...rows]);
  return (
    <Card
      title={`What moves the effect on ${metricLabel(metric).toLowerCase()}`}
      note="The assumptions that lower it and raise it most. The amber band is the experiment's own interval."
    >
      <Table
        label="Assumptions"
        rows={rows}
        rowKey={(u) => u.variant}
        columns={[
          { title: "Assuming", cell: (u) => <span className="mono">{u.variant}</span> },
          { title: "Effect", numeric: true, cell: (u) => signed(u.effect, unit) },
          { title: "Either side of zero", cell: (u) => <Whisker value={u} behind={conclusion} reach={reach} /> },
        ]}
      />
    </Card>
  );
}
