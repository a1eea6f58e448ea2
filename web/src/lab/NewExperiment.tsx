import { useState } from "react";
import { useLocation } from "wouter";
import { api, type Schema } from "../api/client";
import { CapsFields } from "../models/Caps";
import { ModelPicker } from "../models/ModelPicker";
import { Launch } from "../start/Launch";
import { RealPlace } from "../start/RealPlace";
import { MindsStep, MoreSettings, SizeFields, Step, useSetup } from "../start/Setup";
import { byName, Check, Choice, NumberField, SelectField, submit, typedNumber } from "../ui/Fields";
import { Icon } from "../ui/Icon";
import { Await } from "../ui/States";
import { Arms, armsOf, type Draft } from "./Arms";
import { Forecast } from "./Forecast";
import { experimentAddress } from "./figures";

export function NewExperiment({ worlds, first }: { worlds: Schema["World"][]; first: Schema["World"] }) {
  const [, go] = useLocation();
  const setup = useSetup(first);
  const { world, thinking, model, place, set } = setup;
  const [arms, setArms] = useState<Draft[]>([]);
  const [replicates, setReplicates] = useState("20");
  const [at, setAt] = useState("");
  const [robust, setRobust] = useState(false);
  const [backdrop, setBackdrop] = useState("");
  const [rival, setRival] = useState("");
  const description = api.useQuery("get", "/api/v1/worlds/{world}", { params: { path: { world: world.name } } });
  const start = api.useMutation("post", "/api/v1/experiments");
  const play = api.useMutation("post", "/api/v1/experiments/{experiment}/play");

  // An economy's rare events need a crowd. Any other world is made for its own size.
  const usual = !thinking && world.systems.includes("economy") ? Math.max(world.agents, 1000) : world.agents;
  const size = setup.agents ?? String(usual || "");
  const presets = description.data?.scenarios ?? [];
  const spec: Schema["NewExperiment"] = {
    ...setup.spec(size),
    arms: armsOf(arms),
    replicates: typedNumber(replicates),
    at: typedNumber(at),
    robust,
    scenarios: presets.filter((preset) => preset.name === backdrop),
    ...(thinking && robust && rival && rival !== model && { models: [model, rival] }),
  };
  const open = ({ name }: Schema["Experiment"]) =>
    play.mutate({ params: { path: { experiment: name } }, body: {} }, { onSettled: () => go(experimentAddress(name)) });
  const launch = () => start.mutate({ body: setup.named(spec) }, { onSuccess: open });
  const missing = arms.length === 0 ? "Add an arm" : thinking && !model ? "Choose a model" : undefined;
  const busy = start.isPending || play.isPending;
  return (
    <form className="steps" onSubmit={submit(launch)}>
      <Step title="World">
        <Choice
          label="World"
          options={byName(worlds)}
          value={world.name}
          onChange={(picked) => {
            set({ world: worlds.find((w) => w.name === picked) ?? first, agents: undefined, ticks: undefined });
            setArms([]);
            setBackdrop("");
          }}
        />
        <SelectField
          label="Every run has"
          none="Ordinary times"
          options={byName(presets)}
          value={backdrop}
          onChange={setBackdrop}
        />
      </Step>
      <Step title="Arms">
        <Await query={description}>
          {(known) => <Arms world={known} backdrop={spec.scenarios?.[0]} value={arms} onChange={setArms} />}
        </Await>
      </Step>
      <MindsStep setup={setup}>
        <ModelPicker value={model} onChange={(model) => set({ model })} />
        <CapsFields value={setup.caps} onChange={(caps) => set({ caps })} of="experiment" />
      </MindsStep>
      <Step title="Size">
        <div className="fields">
          <SizeFields setup={setup} agents={size} />
          <NumberField label="Replicates" min={2} max={10_000} value={replicates} onChange={setReplicates} />
        </div>
        <Check value={robust} onChange={setRobust}>
          Check robustness: repeat it at both ends of every parameter's range
          {thinking && ", with other prompts, and with rule minds"}
        </Check>
        {thinking && robust && (
          <details>
            <summary>Also with a second model</summary>
            <ModelPicker value={rival} onChange={setRival} />
          </details>
        )}
      </Step>
      <Step title="Data">
        <RealPlace place={place} spec={spec} />
      </Step>
      <Step title="Estimate">
        {missing ? (
          <p className="note">{missing} to see what the experiment would use.</p>
        ) : (
          <Forecast
            spec={spec}
            onFit={(fitted) => {
              set({ agents: String(fitted.agents || "") });
              setReplicates(String(fitted.replicates));
            }}
          />
        )}
      </Step>
      <div className="stack">
        <MoreSettings setup={setup}>
          <NumberField label="Arms part after tick" min={0} placeholder="0" value={at} onChange={setAt} />
        </MoreSettings>
      </div>
      <Launch error={start.error} disabled={missing !== undefined || busy || place.upload.isPending}>
        <Icon name="flask" />
        {busy ? "Setting up…" : "Run the experiment"}
      </Launch>
    </form>
  );
}
