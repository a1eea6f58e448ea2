import { useState } from "react";
import { useLocation } from "wouter";
import { api, type Schema } from "../api/client";
import { runAddress } from "../api/runs";
import { everyoneAlone, MixFields, mixSettings } from "../mix/MixFields";
import { type Caps, CapsFields, readCaps } from "../models/Caps";
import { ModelPicker } from "../models/ModelPicker";
import { Choice, NumberField, submit, TextField } from "../ui/Fields";
import { count, sentence, words } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/States";
import { Estimate } from "./Estimate";
import { RealPlace, useRealPlace } from "./RealPlace";

const minds = [
  { value: "rules", label: "Rules", note: "They act on needs, means and temperament. Free and instant." },
  { value: "model", label: "A language model", note: "They think and talk in their own words. Slower." },
];

const optional = (typed: string) => (typed ? Number(typed) : undefined);

/** A world's own description is written for its people, so only some will do for the user. */
function blurb({ name, question, description }: Schema["World"]) {
  if (name === "hamlet") return "Nine minds wake up in 1976, on a real Earth. Watch from a globe, and meddle.";
  return question ? `A study. ${question}` : sentence(description.replace(/^This is /, ""));
}

export function NewRun({ worlds, first }: { worlds: Schema["World"][]; first: Schema["World"] }) {
  const [, go] = useLocation();
  const [world, setWorld] = useState(first);
  const [mind, setMind] = useState("rules");
  const [model, setModel] = useState("");
  const [mix, setMix] = useState(everyoneAlone);
  const [suited, setSuited] = useState<number>();
  const [agents, setAgents] = useState<string>();
  const [ticks, setTicks] = useState<string>();
  const [towns, setTowns] = useState("");
  const [name, setName] = useState("");
  const [seed, setSeed] = useState("");
  const [caps, setCaps] = useState<Caps>({ calls: "", dollars: "" });
  const [paused, setPaused] = useState(false);
  const [lexical, setLexical] = useState(false);
  const [feed, setFeed] = useState(false);
  const place = useRealPlace();
  const start = api.useMutation("post", "/api/v1/runs");
  const play = api.useMutation("post", "/api/v1/runs/{run}/play");

  const thinking = mind === "model";
  const seated = world.systems.includes("seats"); // a few minds, each with a town around them
  const alone = thinking && !seated && mix.kind === everyoneAlone.kind;
  const grows = world.agents === 0; // and only a few take each turn, so its size does not set its speed
  const canAddFeed = !world.systems.includes("feed") && !world.question && !seated;
  const size = agents ?? (place.files.length ? "" : String((alone && !grows && suited) || world.agents || ""));
  const length = ticks ?? String(world.ticks);
  const spec: Schema["NewRun"] = {
    world: world.name,
    agents: optional(size),
    ticks: optional(length),
    systems: feed && canAddFeed ? ["feed"] : undefined,
    ...place.spec,
    ...(thinking && { models: [model], embedder: lexical ? "lexical" : undefined, ...readCaps(caps) }),
    settings: seated ? { "streets.towns": towns.trim() } : thinking ? mixSettings(mix) : undefined,
  };
  const open = ({ name }: Schema["Run"]) => {
    const onSettled = () => go(runAddress(name));
    if (paused) onSettled();
    else play.mutate({ params: { path: { run: name } }, body: {} }, { onSettled });
  };
  const launch = () =>
    start.mutate({ body: { ...spec, name: name.trim() || undefined, seed: optional(seed) } }, { onSuccess: open });
  const ready = !thinking || model !== "";
  const busy = start.isPending || play.isPending;
  const many = seated ? [1, 3, 27] : [1000, 10_000, 100_000];
  const usual = world.question ? [] : grows ? [50, 200] : alone ? [suited ?? 100, 100] : many;
  const sizes = [...new Set([world.agents, ...usual])].sort((a, b) => a - b);
  return (
    <form className="steps" onSubmit={submit(launch)}>
      <section>
        <h3>World</h3>
        <div className="stack tight">
          <Choice
            look="tiles"
            label="World"
            options={worlds
              .toSorted((a, b) => Number(!!a.question) - Number(!!b.question))
              .map((w) => ({
                value: w.name,
                label: words(w.name),
                note: blurb(w),
              }))}
            value={world.name}
            onChange={(picked) => setWorld(worlds.find((w) => w.name === picked) ?? first)}
          />
          {canAddFeed && (
            <label className="check">
              <input type="checkbox" checked={feed} onChange={(e) => setFeed(e.target.checked)} />
              Give its people a social feed
            </label>
          )}
        </div>
      </section>
      <section>
        <h3>Minds</h3>
        <div className="stack tight">
          <Choice look="tiles" label="What people think with" options={minds} value={mind} onChange={setMind} />
          {thinking && (
            <ModelPicker
              value={model}
              onChange={(picked, test) => {
                setModel(picked);
                setSuited(test?.suggested?.agents);
                if (test) setAgents(undefined);
              }}
            />
          )}
          {thinking && !seated && <MixFields value={mix} onChange={setMix} />}
        </div>
      </section>
      <section>
        <h3>Size</h3>
        <div className="stack tight">
          <div className="fields">
            <NumberField
              label={seated ? "Seats" : "Citizens"}
              min={1}
              max={2_000_000}
              placeholder={
                place.files.length ? "As the files or the world say" : grows ? "None: a master creates them" : undefined
              }
              value={size}
              onChange={setAgents}
            />
            <NumberField label={`Ticks of ${world.tick}`} min={1} value={length} onChange={setTicks} />
          </div>
          <div className="row">
            <Choice
              label="Usual sizes"
              options={sizes.map((n) =>
                n ? { value: String(n), label: count(n) } : { value: "", label: "Start empty" },
              )}
              value={size}
              onChange={setAgents}
            />
            {alone && !grows && suited && <span className="note">{count(suited)} suits this model's speed.</span>}
          </div>
        </div>
      </section>
      <section>
        <h3>Data</h3>
        {seated && (
          <TextField
            label="Towns"
            placeholder="Lubbock, TX; Dallas"
            hint="If left empty, seats wake on your map, or else in towns drawn by size. A town with no map is generated."
            value={towns}
            onChange={setTowns}
          />
        )}
        <RealPlace place={place} spec={{ ...spec, seed: optional(seed) }} />
      </section>
      <section>
        <h3>Estimate</h3>
        {ready ? <Estimate spec={spec} /> : <p className="note">Choose a model to see what the run would use.</p>}
      </section>
      <div className="stack">
        <details>
          <summary>More settings</summary>
          <div className="stack">
            <div className="fields">
              <TextField
                label="Name"
                maxLength={80}
                placeholder="Made up if left empty"
                value={name}
                onChange={setName}
              />
              <NumberField
                label="Seed"
                hint="Another seed gives other people and other luck."
                placeholder="1"
                value={seed}
                onChange={setSeed}
              />
            </div>
            {thinking && <CapsFields value={caps} onChange={setCaps} />}
            {thinking && (
              <label className="check">
                <input type="checkbox" checked={lexical} onChange={(e) => setLexical(e.target.checked)} />
                Recall memories by their words, without downloading a sentence model
              </label>
            )}
            <label className="check">
              <input type="checkbox" checked={paused} onChange={(e) => setPaused(e.target.checked)} />
              Start paused
            </label>
          </div>
        </details>
        <Failure error={start.error} />
      </div>
      <button type="submit" className="primary launch" disabled={!ready || busy || place.upload.isPending}>
        <Icon name="play" />
        {busy ? "Building the world…" : "Start"}
      </button>
    </form>
  );
}
