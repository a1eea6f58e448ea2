import { useEffect } from "react";
import { api, type Schema } from "../api/client";
import { MixCards } from "../mix/MixCards";
import { useRun } from "../run/context";
import { brief, cost, count, duration, wholePercent, words } from "../ui/format";
import { Bar, Card, Sheet, Stat } from "../ui/Layout";
import { Await, Notice } from "../ui/States";
import { Table } from "../ui/Table";

const sources: Record<string, string> = {
  model: "A model",
  reused: "A stored reply",
  cohort: "A cohort's reply",
  rules: "Rules",
  failed: "Failed",
};

const times = (ratio: number) => `${brief(Number(ratio.toFixed(1)))}×`;

export default function EfficiencyPanel() {
  const { run, path } = useRun();
  const playing = run.status === "running";
  const query = api.useQuery(
    "get",
    "/api/v1/runs/{run}/efficiency",
    { params: { path } },
    { refetchInterval: playing && 2000 },
  );
  const { refetch } = query;
  const restingAt = playing ? undefined : run.tick;
  useEffect(() => {
    if (restingAt !== undefined) refetch({ cancelRefetch: false });
  }, [restingAt, refetch]);
  return (
    <Sheet
      title="Efficiency"
      note={`What this run has used, measured call by call.${run.parent ? " A fork counts only its own ticks." : ""}`}
    >
      <Await query={query}>{(used) => <Used used={used} />}</Await>
    </Sheet>
  );
}

function Used({ used }: { used: Schema["Efficiency"] }) {
  const { tokens, model_calls, sequential_seconds, elapsed_seconds, context_tokens, world_tokens } = used;
  const decisions = Object.values(used.decisions).reduce((sum, n) => sum + n, 0);
  const called = model_calls > 0;
  return (
    <>
      {!called && (
        <Notice>
          No model has been called, so this run has cost nothing. Start a run with a model to see its speed and spending
          here.
        </Notice>
      )}
      <dl className="stats">
        <Stat label="Cost" value={cost(used.cost_usd)} />
        <Stat label="Model calls" value={count(model_calls)} />
        <Stat
          label="Tokens"
          value={brief(tokens.input + tokens.output)}
          note={`${brief(tokens.input)} in, ${brief(tokens.output)} out`}
        />
        <Stat label="Cached" value={wholePercent(used.cached_share)} note="of the tokens in" />
        <Stat label="Latency" value={called ? duration(used.mean_latency_seconds) : "–"} note="a call, on average" />
        <Stat label="Failed calls" value={count(used.failed_calls)} note="refused or unanswered" />
      </dl>
      <MixCards />
      <div className="columns">
        {called && (
          <Card title="Thinking side by side" note="Citizens think at the same time, as far as the provider allows.">
            <p>
              <span className="figure">{times(used.concurrency)}</span> the speed of one call at a time
            </p>
            <Bar label="As it ran" share={elapsed_seconds / sequential_seconds} value={duration(elapsed_seconds)} />
            <Bar muted label="One at a time" share={1} value={duration(sequential_seconds)} />
          </Card>
        )}
        {context_tokens > 0 && (
          <Card
            title="Small prompts"
            note="A citizen reads only their own life. A single agent would have to read everyone's (estimated)."
          >
            <p>
              <span className="figure">{times(world_tokens / context_tokens)}</span> as many tokens in the whole world
              as in a call
            </p>
            <Bar label="One call" share={context_tokens / world_tokens} value={brief(context_tokens)} />
            <Bar muted label="The whole world" share={world_tokens / context_tokens} value={brief(world_tokens)} />
          </Card>
        )}
        <Card title="Where decisions came from" note={`${count(decisions)} in all.`}>
          <div className="stack tight">
            {Object.entries(sources).map(([source, label]) => (
              <Bar
                key={source}
                label={label}
                share={(used.decisions[source] ?? 0) / (decisions || 1)}
                value={count(used.decisions[source] ?? 0)}
              />
            ))}
          </div>
        </Card>
      </div>
      {called && (
        <div className="columns">
          <Usage title="Model" rows={used.by_model} />
          <Usage title="Purpose" rows={used.by_purpose.map((row) => ({ ...row, key: words(row.key) }))} />
        </div>
      )}
    </>
  );
}

function Usage({ title, rows }: { title: string; rows: Schema["Usage"][] }) {
  const label = `By ${title.toLowerCase()}`;
  return (
    <Card title={label}>
      <Table
        label={label}
        rows={rows}
        rowKey={(row) => row.key}
        columns={[
          { title, cell: (row) => row.key },
          { title: "Calls", numeric: true, cell: (row) => count(row.model_calls) },
          { title: "Tokens", numeric: true, cell: (row) => brief(row.tokens.input + row.tokens.output) },
          { title: "Latency", numeric: true, cell: (row) => duration(row.mean_latency_seconds) },
          { title: "Cost", numeric: true, cell: (row) => cost(row.cost_usd) },
        ]}
      />
    </Card>
  );
}
