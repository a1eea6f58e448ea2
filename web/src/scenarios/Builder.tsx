import { useState } from "react";
import { api, refresh, type Schema } from "../api/client";
import { useVoice } from "../models/useVoice";
import { useRun } from "../run/context";
import { byName, Choice, NumberField, submit, typedNumber } from "../ui/Fields";
import { words } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Card } from "../ui/Layout";
import { Failure, Notice } from "../ui/States";
import { save } from "../ui/save";
import { ScenarioFields } from "./ScenarioFields";

type Scenario = Schema["Scenario"];

const own = "(own)";
const blank: Scenario = { name: "" };

const saveYaml = (name: string, text: string) => save(name, new Blob([text], { type: "application/yaml" }));

export function Builder() {
  const { run, world, path } = useRun();
  const [source, setSource] = useState(world.scenarios[0]?.name ?? own);
  const [scenario, setScenario] = useState<Scenario>(world.scenarios[0] ?? blank);
  const [start, setStart] = useState("");
  const inject = api.useMutation("post", "/api/v1/runs/{run}/scenarios", {
    onSuccess: () => refresh("/api/v1/runs/{run}/scenarios"),
  });
  const yaml = api.useMutation("post", "/api/v1/scenarios/yaml", {
    onSuccess: (file, { body }) => saveYaml(`${body.name}.yaml`, file.yaml),
  });
  const body = { ...scenario, start: typedNumber(start) };
  const edit = (next: Scenario) => {
    setScenario(next);
    inject.reset();
    yaml.reset();
  };
  const pick = (name: string) => {
    setSource(name);
    edit(world.scenarios.find((preset) => preset.name === name) ?? blank);
  };
  const sources = [...byName(world.scenarios), { value: own, label: "Your own…" }];
  return (
    <Card title="What happens?">
      <Choice look="chips" label="Scenario" options={sources} value={source} onChange={pick} />
      {source === own && <Drafter onDraft={edit} />}
      <form className="stack" onSubmit={submit(() => inject.mutate({ params: { path }, body }))}>
        <ScenarioFields world={world} value={scenario} onChange={edit} />
        <Failure error={inject.error ?? yaml.error} />
        {inject.data && (
          <Notice>
            {words(scenario.name)} begins at tick {inject.data.tick}.
            {run.status !== "running" && " Press Play to see what follows."}
          </Notice>
        )}
        <div className="row bottom actions">
          <NumberField
            label="Starts at tick"
            min={run.tick + 1}
            placeholder="The next"
            value={start}
            onChange={(tick) => {
              setStart(tick);
              inject.reset();
            }}
          />
          <button type="submit" className="primary grow" disabled={inject.isPending || inject.isSuccess}>
            <Icon name="bolt" />
            {start ? "Schedule" : "Inject now"}
          </button>
          <button
            type="button"
            onClick={(event) => event.currentTarget.form?.reportValidity() && yaml.mutate({ body })}
          >
            <Icon name="download" />
            Save as YAML
          </button>
        </div>
      </form>
    </Card>
  );
}

function Drafter({ onDraft }: { onDraft: (scenario: Scenario) => void }) {
  const { path } = useRun();
  const voice = useVoice();
  const [sentence, setSentence] = useState("");
  const draft = api.useMutation("post", "/api/v1/runs/{run}/scenarios/draft", {
    onSuccess: ({ scenario }) => onDraft(scenario),
  });
  return (
    <div className="stack tight well">
      <p>Say it in a sentence, and a model will fill in the form for you to check.</p>
      {voice.picker}
      <form
        className="row"
        onSubmit={submit(() => draft.mutate({ params: { path }, body: { sentence, models: voice.models } }))}
      >
        <input
          className="grow"
          aria-label="Your scenario in a sentence"
          placeholder="The port closes for three months"
          required
          maxLength={600}
          value={sentence}
          onChange={(e) => setSentence(e.target.value)}
        />
        <button type="submit" disabled={!voice.ready || draft.isPending}>
          {draft.isPending ? "Drafting…" : "Draft"}
        </button>
      </form>
      <Failure error={draft.error} />
      {draft.data && (
        <Notice tone={draft.data.dropped.length ? "warning" : "info"}>
          A model wrote this draft. Check it, above all the levers, before you inject it.
          {draft.data.dropped.length > 0 && ` Left out: ${draft.data.dropped.join("; ")}.`}
        </Notice>
      )}
    </div>
  );
}
