import { useState } from "react";
import { api, type Schema } from "../api/client";
import { cost, count, duration, plural } from "../ui/format";
import { useSettledBody } from "../ui/hooks";
import { Stat } from "../ui/Layout";
import { metricLabel } from "../ui/metrics";
import { Await, Failure, Notice } from "../ui/States";
import { Table } from "../ui/Table";
import { amount } from "./figures";

interface Props {
  spec: Schema["NewExperiment"];
  onFit: (size: { agents: number; replicates: number }) => void;
}

/** What an experiment would use, and on request what it could detect. */
export function Forecast({ spec, onFit }: Props) {
  const { body, stale } = useSettledBody(spec);
  const query = api.useQuery("post", "/api/v1/estimate/experiment", { body }, { staleTime: 60_000 });
  const pilot = api.useMutation("post", "/api/v1/estimate/proposal");
  const [piloted, setPiloted] = useState("");
  const propose = (body: Schema["NewExperiment"]) =>
    pilot.mutate(
      { body },
      {
        onSuccess: ({ agents, replicates }) => {
          setPiloted(JSON.stringify({ ...spec, agents: agents || undefined, replicates }));
          onFit({ agents, replicates });
        },
      },
    );
  const fit = (
    <button
      type="button"
      disabled={pilot.isPending}
      onClick={() => propose({ ...spec, agents: undefined, replicates: undefined })}
    >
      Fit it to the cap
    </button>
  );
  return (
    <section className="stack tight" aria-label="Estimate" aria-busy={stale || query.isPlaceholderData}>
      <Await query={query}>
        {({ runs, model_calls, cost_usd, seconds, measured, replicates, affordable }) => (
          <>
            <dl className="stats">
              <Stat label="Runs" value={count(runs)} />
              <Stat label="Cost" value={cost(cost_usd)} />
              <Stat label="Model calls" value={count(model_calls)} />
              <Stat label="Time" value={duration(seconds)} note={!measured && "at an assumed speed"} />
            </dl>
            {affordable < replicates && (
              <Notice tone="warning" action={fit}>
                The cap would pay for about {plural(affordable, "replicate")}.
              </Notice>
            )}
            {pilot.data && piloted === JSON.stringify(spec) ? (
              <Detectable proposal={pilot.data} />
            ) : (
              <div className="row">
                <button type="button" className="small" disabled={pilot.isPending} onClick={() => propose(spec)}>
                  {pilot.isPending ? "Running a pilot…" : "What could it detect?"}
                </button>
                <span className="note">A free pilot, with rule minds.</span>
              </div>
            )}
            <Failure error={pilot.error} />
          </>
        )}
      </Await>
    </section>
  );
}

function Detectable({ proposal: { metrics, detectable } }: { proposal: Schema["Proposal"] }) {
  if (detectable.length === 0) return <p className="note">This world needs a model, so it has no free pilot.</p>;
  const arms = [...new Set(detectable.map(({ arm }) => arm))];
  return (
    <>
      <p className="note">The smallest effects that it would find four times in five:</p>
      <Table
        label="Smallest detectable effects"
        rows={metrics.filter(({ headline }) => headline)}
        rowKey={({ name }) => name}
        columns={[
          { title: "Measure", cell: ({ name }) => metricLabel(name) },
          ...arms.map((arm) => ({
            title: arm,
            numeric: true,
            cell: ({ name, unit }: Schema["Metric"]) => {
              const smallest = detectable.find((d) => d.arm === arm && d.metric === name)?.smallest;
              if (smallest === undefined) return "no result";
              return smallest ? amount(smallest, unit) : "did not vary";
            },
          })),
        ]}
      />
    </>
  );
}
