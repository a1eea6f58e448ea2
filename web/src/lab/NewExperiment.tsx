import { useState } from "react";
import { useLocation } from "wouter";
import { api, type Schema } from "../api/client";
import { type Caps, CapsFields, readCaps } from "../models/Caps";
import { ModelPicker } from "../models/ModelPicker";
import { RealPlace, useRealPlace } from "../start/RealPlace";
import { Choice, Field, NumberField, submit, TextField } from "../ui/Fields";
import { words } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Await, Failure } from "../ui/States";
import { Arms, armOf, type Draft } from "./Arms";
import { Forecast } from "./Forecast";
import { experimentAddress } from "./figures";

const minds = [
  { value: "rules", label: "Rules", note: "Free and quick. They act on levers, not on words." },
  { value: "model", label: "A language model", note: "Pinned for the whole experiment, under one cap." },
];

const optional = (typed: string) => (typed ? Number(typed) : undefined);

export function NewExperiment({ worlds, first }: { worlds: Schema["World"][]; first: Schema["World"] }) {
  const [, go] = useLocation();
  const [world, setWorld] = useState(first);
  const [arms, setArms] = useState<Draft[]>([]);
  const [mind, setMind] = useState("rules");
  const [model, setModel] = useState("");
  const [agents, setAgents] = useState<string>();
  const [ticks, setTicks] = useState<string>();
  const [replicates, setReplicates] = useState("20");
  const [at, setAt] = useState("");
  const [robust, setRobust] = useState(false);
  const [lexical, setLexical] = useState(false);
  const [name, setName] = useState("");
  const [seed, setSeed] = useState("");
  const [caps, setCaps] = useState<Caps>({ calls: "", dollars: "" });
  const [backdrop, setBackdrop] = useState("");
  const [rival, setRival] = useState("");
  const place = useRealPlace();
  const description = api.useQuery("get", "/api/v1/worlds/{world}", { params: { path: { world: world.name } } });
  const start = api.useMutation("post", "/api/v1/experiments");
  const play = api.useMutation("post", "/api/v1/experiments/{experiment}/play");

  const thinking = mind === "model";
  // An economy's rare events need a crowd. Any other world is made for its own size.
  const usual = !thinking && world.systems.includes("economy") ? Math.max(world.agents, 1000) : world.agents;
  const size = agents ?? String(usual || "");
  const length = ticks ?? String(world.ticks);
  const spec: Schema["NewExperiment"] = {
    world: world.name,
    arms: arms.map(armOf),
    agents: optional(size),
    ticks: optional(length),
    replicates: optional(replicates),
    at: optional(at),
    seed: optional(seed),
    robust,
    scenarios: description.data?.scenarios.filter((preset) => preset.name === backdrop),
    ...place.spec,
    ...(thinking && {
      models: robust && rival && rival !== model ? [model, rival] : [model],
      embedder: lexical ? "lexical" : undefined,
      ...readCaps(caps),
    }),
  };
  const open = ({ name }: Schema["Experiment"]) =>
    play.mutate({ params: { path: { experiment: name } }, body: {} }, { onSettled: () => go(experimentAddress(name)) });
  const launch = () => start.mutate({ body: { ...spec, name: name.trim() || undefined } }, { onSuccess: open });
  const missing = arms.length === 0 ? "Add an arm" : thinking && !model ? "Choose a model" : undefined;
  const busy = start.isPending || play.isPending;
  return (
    <form className="steps" onSubmit={submit(launch)}>
      <section>
        <h3>World</h3>
        <Choice
          label="World"
          options={worlds.map((w) => ({ value: w.name, label: words(w.name) }))}
          value={world.name}
          onChange={(picked) => {
            setWorld(worlds.find((w) => w.name === picked) ?? first);
            setArms([]);
            setAgents(undefined);
            setTicks(undefined);
            setBackdrop("");
          }}
        />
      </section>
      <section>
        <h3>Arms</h3>
        <Await query={description}>
          {(known) => <Arms world={known} backdrop={spec.scenarios?.[0]} value={arms} onChange={setArms} />}
        </Await>
      </section>
      <section>
        <h3>Minds</h3>
        <div className="stack tight">
          <Choice look="tiles" label="What people think with" options={minds} value={mind} onChange={setMind} />
          {thinking && <ModelPicker value={model} onChange={setModel} />}
          {thinking && <CapsFields value={caps} onChange={setCaps} of="experiment" />}
        </div>
      </section>
      <section>
        <h3>Size</h3>
        <div className="stack tight">
          <div className="fields">
            <NumberField
              label={world.systems.includes("seats") ? "Seats" : "Citizens"}
              placeholder={world.agents ? undefined : "None: a master creates them"}
              min={1}
              max={2_000_000}
              value={size}
              onChange={setAgents}
            />
            <NumberField label={`Ticks of ${world.tick}`} min={1} value={length} onChange={setTicks} />
            <NumberField label="Replicates" min={2} max={10_000} value={replicates} onChange={setReplicates} />
          </div>
          <label className="check">
            <input type="checkbox" checked={robust} onChange={(e) => setRobust(e.target.checked)} />
            Check robustness: repeat it at both ends of every parameter's range
            {thinking && ", with other prompts, and with rule minds"}
          </label>
          {thinking && robust && (
            <details>
              <summary>Also with a second model</summary>
              <ModelPicker value={rival} onChange={setRival} />
            </details>
          )}
        </div>
      </section>
      <section>
        <h3>Data</h3>
        <RealPlace place={place} spec={spec} />
      </section>
      <section>
        <h3>Estimate</h3>
        {missing ? (
          <p className="note">{missing} to see what the experiment would use.</p>
        ) : (
          <Forecast
            spec={spec}
            onFit={(fitted) => {
              setAgents(String(fitted.agents || ""));
              setReplicates(String(fitted.replicates));
            }}
          />
        )}
      </section>
      <div className="stack">
        <details>
          <summary>More settings</summary>
          <div className="stack">
            <div className="fields">
              <TextField label="Name" maxLength={80} placeholder="Made up if empty" value={name} onChange={setName} />
              <NumberField label="Seed" placeholder="1" value={seed} onChange={setSeed} />
              <NumberField label="Arms part after tick" min={0} placeholder="0" value={at} onChange={setAt} />
              <Field label="Every run has">
                {(field) => (
                  <select {...field} value={backdrop} onChange={(e) => setBackdrop(e.target.value)}>
                    <option value="">Ordinary times</option>
                    {description.data?.scenarios.map((preset) => (
                      <option key={preset.name} value={preset.name}>
                        {words(preset.name)}
                      </option>
                    ))}
                  </select>
                )}
              </Field>
            </div>
            {thinking && (
              <label className="check">
                <input type="checkbox" checked={lexical} onChange={(e) => setLexical(e.target.checked)} />
                Recall memories by their words, without downloading a sentence model
              </label>
            )}
          </div>
        </details>
        <Failure error={start.error} />
      </div>
      <button
        type="submit"
        className="primary launch"
        disabled={missing !== undefined || busy || place.upload.isPending}
      >
        <Icon name="flask" />
        {busy ? "Setting up…" : "Run the experiment"}
      </button>
    </form>
  );
}
