import { useEffect } from "react";
import { api } from "../api/client";
import { mindsOf } from "../api/runs";
import { ReportForm } from "../share/Report";
import { Choice } from "../ui/Fields";
import { plural, words } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Card, Sheet } from "../ui/Layout";
import { Await, Empty } from "../ui/States";
import { Divergence, Effects } from "./Effects";
import { Evidence } from "./Evidence";
import { type Comparison, headcount, placebo, ranked } from "./figures";
import { Groups } from "./Groups";
import { Robustness } from "./Robustness";
import { Standing } from "./Standing";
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
            note={`${e.area ?? words(e.world)} with ${headcount(e.agents)}, ${plural(e.replicates, "replicate")}, ticks ${e.at + 1} to ${e.ticks}${e.shared ? `, all under ${e.shared.join(" and ")}` : ""}. Minds: ${mindsOf(e) ?? "rules"}. These are simulated people. ${e.basis?.join(" ") ?? ""}`}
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

function Results({ comparison }: { comparison: Comparison }) {
  const { arm_names, effects, notes = [], robustness } = comparison;
  const [pickedArm, setArm] = useParam("arm");
  const [pickedMetric, setMetric] = useParam("metric");
  if (effects.length === 0) return <Empty title="No effects yet">An interval takes two whole replicates.</Empty>;
  const arms = [...arm_names, placebo];
  const arm = arms.find((name) => name === pickedArm) ?? arms[0] ?? placebo;
  const own = ranked(comparison, arm, true);
  const effect = own.find((e) => e.metric === pickedMetric) ?? own[0];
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
      <Card title="Report" note="A one-page summary, then the charts, winners and losers, voices and methods.">
        <ReportForm name={comparison.name} />
      </Card>
      <Card title="Evidence" note="Every replicate of every arm is a run that you can open, question and fork.">
        <Evidence comparison={comparison} />
        {notes.map((note) => (
          <p key={note} className="note">
            {note}
          </p>
        ))}
      </Card>
    </>
  );
}
