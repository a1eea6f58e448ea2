import { api, refresh, type Schema } from "../api/client";
import { useReadOnly } from "../api/session";
import { useRun } from "../run/context";
import { Choice } from "../ui/Fields";
import { words } from "../ui/format";
import { Card, Sheet } from "../ui/Layout";
import { Empty, Failure, Notice } from "../ui/States";
import { Builder } from "./Builder";
import { Operator } from "./Operator";

export default function ScenariosPanel() {
  const { run, tick, following } = useRun();
  const readOnly = useReadOnly();
  return (
    <Sheet
      title="Scenarios"
      note="Make something happen. People hear the news, and the levers move their jobs, prices and taxes."
    >
      {!following && tick < run.tick && (
        <Notice>
          You are looking at tick {tick}, but anything that you do here comes after tick {run.tick}. To change the past,
          use Fork from here.
        </Notice>
      )}
      <fieldset className="split" disabled={readOnly}>
        <Builder />
        <div className="stack">
          <Timeline />
          <Automatic />
          <Operator />
        </div>
      </fieldset>
    </Sheet>
  );
}

function standing({ start, end }: Schema["ScenarioAccount"], now: number) {
  if (start > now) return <span className="tag">to come</span>;
  return end && end < now ? <span className="tag">over</span> : <span className="tag warn">in force</span>;
}

function Timeline() {
  const { timeline, tick } = useRun();
  return (
    <Card title="In this run">
      {timeline?.scenarios.length === 0 ? (
        <Empty title="Nothing has befallen them yet">Pick a scenario, and inject it.</Empty>
      ) : (
        <ol className="ruled scroll">
          {Array.from(timeline?.scenarios.entries() ?? [], ([n, scenario]) => (
            <li key={n} className="happening">
              <header>
                <span>{words(scenario.name)}</span>
                <span className="note">
                  {scenario.end ? `Ticks ${scenario.start} to ${scenario.end}` : `From tick ${scenario.start}`}
                </span>
                {standing(scenario, tick)}
              </header>
              <p className="note">{scenario.told}</p>
              <p className="row">
                {Object.entries(scenario.moved).map(([lever, value]) => (
                  <span key={lever} className="tag">
                    {words(lever)} {value}
                  </span>
                ))}
                {Object.keys(scenario.moved).length === 0 && <span className="tag">news only: no lever moved</span>}
              </p>
            </li>
          )).reverse()}
        </ol>
      )}
    </Card>
  );
}

const paces = [
  { value: 0, label: "Off" },
  { value: 2, label: "Calm" },
  { value: 6, label: "Eventful" },
  { value: 12, label: "Stormy" },
];

function Automatic() {
  const { timeline, path } = useRun();
  const set = api.useMutation("put", "/api/v1/runs/{run}/automatic", {
    onSuccess: () => refresh("/api/v1/runs/{run}/scenarios"),
  });
  const perYear = (set.isPending ? set.variables.body.per_year : timeline?.automatic.per_year) ?? 0;
  const note = perYear
    ? `About ${perYear} a year, dealt from the presets by the run's seed.`
    : "Scenarios can come by themselves, dealt from the presets by the run's seed.";
  return (
    <Card title="Let events unfold" note={note}>
      <Choice
        label="Pace of events"
        options={paces}
        value={perYear}
        onChange={(per_year) => set.mutate({ params: { path }, body: { per_year } })}
      />
      <Failure error={set.error} />
    </Card>
  );
}
