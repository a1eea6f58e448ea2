import { api, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { count, plural, wholePercent, words } from "../ui/format";
import { Bar, Card } from "../ui/Layout";
import { Failure } from "../ui/States";
import { Table } from "../ui/Table";

/** A run's mix of minds and its audit, if it has either. */
export function MixCards() {
  const { path, tick } = useRun();
  const { data: mix, error } = api.useQuery("get", "/api/v1/runs/{run}/mix", { params: { path, query: { tick } } });
  if (!mix || !(mix.audit || mix.in_cohorts || (mix.focus && mix.by_rules))) return <Failure error={error} />;
  const people = mix.focus + mix.in_cohorts + mix.by_rules;
  return (
    <div className="columns">
      <Card title="Mix of minds" note={mix.chosen ?? "Open a citizen to move them into the focus group, or out."}>
        <div className="stack tight">
          <Bar label="Focus group" share={mix.focus / people} value={count(mix.focus)} />
          <Bar label="In cohorts" share={mix.in_cohorts / people} value={count(mix.in_cohorts)} />
          <Bar muted label="On rules" share={mix.by_rules / people} value={count(mix.by_rules)} />
          {mix.cohorts > 0 && (
            <p className="note">
              Up to {plural(mix.cohorts, "cohort")} a tick, with {count(mix.audited)} of their members also asked alone.
            </p>
          )}
        </div>
      </Card>
      {mix.audit && <Audit audit={mix.audit} />}
    </div>
  );
}

function Audit({ audit }: { audit: Schema["Audit"] }) {
  const bar = (label: string, share: number, muted?: boolean) => (
    <Bar label={label} share={share} value={wholePercent(share)} muted={muted} />
  );
  return (
    <Card
      title="How far cohorts stray"
      note={`The share of decisions that would have to change to match ${count(audit.asked)} made by people asked alone.`}
    >
      <div className="stack tight">
        {bar("Cohorts", audit.cohort_stray)}
        {bar("Rule minds", audit.rules_stray)}
        {bar("By chance alone", audit.chance, true)}
        <details>
          <summary>By action</summary>
          <Table
            label="Shares of each action"
            rows={audit.actions}
            rowKey={(row) => row.action}
            columns={[
              { title: "Action", cell: (row) => words(row.action) },
              { title: "Alone", numeric: true, cell: (row) => wholePercent(row.alone) },
              { title: "Cohorts", numeric: true, cell: (row) => wholePercent(row.cohorts) },
              { title: "Rules", numeric: true, cell: (row) => wholePercent(row.rules) },
            ]}
          />
        </details>
      </div>
    </Card>
  );
}
