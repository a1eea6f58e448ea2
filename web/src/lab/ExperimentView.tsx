import { useEffect, useState } from "react";
import { Link } from "wouter";
import { api, refresh, type Schema } from "../api/client";
import { mindsOf, runAddress } from "../api/runs";
import { useReadOnly } from "../api/session";
import { type Caps, CapsFields, readCaps } from "../models/Caps";
import { ReportForm } from "../share/Report";
import { Choice } from "../ui/Fields";
import { cost, count, percent, plural, sentence, words } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Card, Sheet } from "../ui/Layout";
import { Await, Empty, Failure, Notice } from "../ui/States";
import { Table } from "../ui/Table";
import { Divergence, Effects } from "./Effects";
import { type Comparison, headcount, placebo } from "./figures";
import { Groups } from "./Groups";
import { Robustness } from "./Robustness";
import { Workers } from "./Workers";

export function ExperimentView({ name }: { name: string }) {
  const init = { params: { path: { experiment: name } } };
  const fresh = { staleTime: 0, placeholderData: undefined };
  const standing = api.useQuery("get", "/api/v1/experiments/{experiment}", init, {
    ...fresh,
    refetchInterval: ({ state }) => state.data?.status !== "done" && !state.error && 700,
  });
  const status = standing.data?.status;
  const found = api.useQuery("get", "/api/v1/experiments/{experiment}/comparison", init, {
    ...fresh,
    enabled: status !== undefined,
    refetchInterval: status === "running" && 2500,
  });
  const { refetch } = found;
  useEffect(() => {
    if (status === "done" || status === "paused") refetch();
  }, [status, refetch]);
  return (
    <div className="lab">
      <Await query={standing}>
        {(e) => (
          <Sheet
            title={e.name}
            note={`${words(e.world)} with ${headcount(e.agents)}, ${plural(e.replicates, "replicate")}, ticks ${e.at + 1} to ${e.ticks}${e.shared ? `, all under ${e.shared.join(" and ")}` : ""}. Minds: ${mindsOf(e) ?? "rules"}. These are simulated people.`}
            actions={
              <a
                className="button"
                href={`/api/v1/experiments/${encodeURIComponent(name)}/comparison`}
                download={`${name}.json`}
              >
                <Icon name="download" />
                Figures as JSON
              </a>
            }
          >
            {e.status !== "done" && <Standing experiment={e} completed={found.data?.completed ?? 0} />}
            {e.status === "running" && <Workers />}
            <Await query={found}>{(comparison) => <Results comparison={comparison} />}</Await>
          </Sheet>
        )}
      </Await>
    </div>
  );
}

function Standing({ experiment: e, completed }: { experiment: Schema["Experiment"]; completed: number }) {
  const readOnly = useReadOnly();
  const [caps, setCaps] = useState<Caps>({ calls: "", dollars: "" });
  const params = { path: { experiment: e.name } };
  const onSuccess = () => refresh("/api/v1/experiments/{experiment}");
  const play = api.useMutation("post", "/api/v1/experiments/{experiment}/play", { onSuccess });
  const pause = api.useMutation("post", "/api/v1/experiments/{experiment}/pause", { onSuccess });
  const running = e.status === "running";
  const spent = e.progress?.model_calls
    ? ` ${plural(e.progress.model_calls, "model call")}; cost: ${cost(e.progress.cost_usd).toLowerCase()}.`
    : "";
  const action = running ? (
    <button type="button" disabled={pause.isPending} onClick={() => pause.mutate({ params })}>
      <Icon name="pause" />
      Pause
    </button>
  ) : (
    <button
      type="button"
      className="primary"
      disabled={play.isPending}
      onClick={() => play.mutate({ params, body: readCaps(caps) })}
    >
      <Icon name="play" />
      Resume
    </button>
  );
  return (
    <Card
      title={running ? "Running" : "Paused"}
      note={`${count(e.runs_done)} of ${plural(e.runs, "run")} done, and ${plural(completed, "whole replicate")}.${spent}`}
      actions={!readOnly && action}
    >
      <progress aria-label="Progress" value={e.progress?.share ?? e.runs_done / e.runs} />
      {e.progress?.waiting && <Notice tone="warning">{sentence(e.progress.waiting)}</Notice>}
      {!running && e.reason && <Notice tone="warning">{sentence(e.reason.replace(/; raise it with --.*/, ""))}</Notice>}
      {!running && !readOnly && mindsOf(e) && <CapsFields value={caps} onChange={setCaps} of="experiment" />}
      <Failure error={play.error ?? pause.error} />
    </Card>
  );
}

function Results({ comparison }: { comparison: Comparison }) {
  const { arm_names, effects, metrics, notes = [], robustness } = comparison;
  const [pickedArm, setArm] = useParam("arm");
  const [pickedMetric, setMetric] = useParam("metric");
  if (effects.length === 0) return <Empty title="No effects yet">An interval takes two whole replicates.</Empty>;
  const arms = [...arm_names, placebo];
  const arm = arms.find((name) => name === pickedArm) ?? arms[0] ?? placebo;
  const own = effects.filter((effect) => effect.arm === arm);
  const headlines = own.filter((_, i) => metrics[i]?.headline);
  const effect = own.find((e) => e.metric === pickedMetric) ?? [...headlines, ...own].find((e) => e.finding) ?? own[0];
  return (
    <>
      <Choice
        look="chips"
        label="Arm"
        options={arms.map((value) => ({ value, label: value }))}
        value={arm}
        onChange={setArm}
      />
      <Effects comparison={comparison} arm={arm} metric={effect?.metric} onPick={setMetric} />
      <div className="columns">
        {effect && <Divergence comparison={comparison} arm={arm} metric={effect.metric} onPick={setMetric} />}
        <Groups comparison={comparison} arm={arm} />
      </div>
      {robustness && arm !== placebo && (
        <Robustness
          comparison={comparison}
          robustness={robustness}
          arm={arm}
          metric={effect?.metric}
          onPick={setMetric}
        />
      )}
      <Card title="Evidence" note="Every replicate of every arm is a run that you can open, question and fork.">
        <Evidence comparison={comparison} />
        {notes.map((note) => (
          <p key={note} className="note">
            {note}
          </p>
        ))}
      </Card>
      <Card title="Report" note="A one-page summary, then the charts, winners and losers, voices and methods.">
        <ReportForm name={comparison.name} />
      </Card>
    </>
  );
}

function Evidence({ comparison: { arms, model_calls, cost_usd } }: { comparison: Comparison }) {
  const mostLinks = 30;
  const links = ({ runs }: Schema["ArmAccount"]) => (
    <div className="row">
      {runs.slice(0, mostLinks).map((run) => (
        <Link key={run} href={runAddress(run, "pulse")} aria-label={run}>
          {run.split("~").at(-1)}
        </Link>
      ))}
      {runs.length > mostLinks && <span className="note">and {count(runs.length - mostLinks)} more</span>}
    </div>
  );
  return (
    <>
      <Table
        label="Runs by arm"
        rows={arms}
        rowKey={({ name }) => name}
        columns={[
          { title: "Arm", cell: ({ name }) => name },
          {
            title: "Decisions",
            numeric: true,
            cell: (a) => count(Object.values(a.decisions).reduce((x, y) => x + y, 0)),
          },
          {
            title: "Failed",
            numeric: true,
            cell: (a) => `${count(a.decisions.failed ?? 0)} (${percent(a.failure_rate)})`,
          },
          { title: "Replicates", cell: links },
        ]}
      />
      {model_calls > 0 && (
        <p className="note">
          {plural(model_calls, "model call")} in all. Cost: {cost(cost_usd).toLowerCase()}.
        </p>
      )}
    </>
  );
}
