import { useState } from "react";
import { useLocation } from "wouter";
import { api, type Schema } from "../api/client";
import { runAddress } from "../api/runs";
import { everyoneAlone, MixFields, mixSettings } from "../mix/MixFields";
import { CapsFields } from "../models/Caps";
import { ModelPicker } from "../models/ModelPicker";
import { Check, Choice, submit, TextField } from "../ui/Fields";
import { count, sentence, words } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Estimate } from "./Estimate";
import { Launch } from "./Launch";
import { RealPlace } from "./RealPlace";
import { MindsStep, MoreSettings, SizeFields, Step, useSetup } from "./Setup";

/** A world's own description is written for its people, so only some will do for the user. */
function blurb({ name, question, description }: Schema["World"]) {
  if (name === "hamlet") return "Nine minds wake up in 1976, on a real Earth. Watch from a globe, and meddle.";
  return question ? `A study. ${question}` : sentence(description.replace(/^This is /, ""));
}

export function NewRun({ worlds, first }: { worlds: Schema["World"][]; first: Schema["World"] }) {
  const [, go] = useLocation();
  const setup = useSetup(first);
  const { world, thinking, model, place, set } = setup;
  const [mix, setMix] = useState(everyoneAlone);
  const [suited, setSuited] = useState<number>();
  const [towns, setTowns] = useState("");
  const [paused, setPaused] = useState(false);
  const [feed, setFeed] = useState(false);
  const start = api.useMutation("post", "/api/v1/runs");
  const play = api.useMutation("post", "/api/v1/runs/{run}/play");

  const seated = world.systems.includes("seats"); // a few minds, each with a town around them
  const alone = thinking && !seated && mix.kind === everyoneAlone.kind;
  const grows = world.agents === 0; // and only a few take each turn, so its size does not set its speed
  const canAddFeed = !world.systems.includes("feed") && !world.question && !seated;
  const size = setup.agents ?? (place.files.length ? "" : String((alone && !grows && suited) || world.agents || ""));
  const spec: Schema["NewRun"] = {
    ...setup.spec(size),
    systems: feed && canAddFeed ? ["feed"] : undefined,
    settings: seated ? { "streets.towns": towns.trim() } : thinking ? mixSettings(mix) : undefined,
  };
  const open = ({ name }: Schema["Run"]) => {
    const onSettled = () => go(runAddress(name));
    if (paused) onSettled();
    else play.mutate({ params: { path: { run: name } }, body: {} }, { onSettled });
  };
  const launch = () => start.mutate({ body: setup.named(spec) }, { onSuccess: open });
  const ready = !thinking || model !== "";
  const busy = start.isPending || play.isPending;
  const many = seated ? [1, 3, 27] : [1000, 10_000, 100_000];
  const usual = world.question ? [] : grows ? [50, 200] : alone ? [suited ?? 100, 100] : many;
  const sizes = [...new Set([world.agents, ...usual])].sort((a, b) => a - b);
  return (
    <form className="steps" onSubmit={submit(launch)}>
      <Step title="World">
        <Choice
          look="tiles"
          label="World"
          options={worlds
            .toSorted((a, b) => Number(!!a.question) - Number(!!b.question))
            .map((w) => ({ value: w.name, label: words(w.name), note: blurb(w) }))}
          value={world.name}
          onChange={(picked) => set({ world: worlds.find((w) => w.name === picked) ?? first })}
        />
        {canAddFeed && (
          <Check value={feed} onChange={setFeed}>
            Give its people a social feed
          </Check>
        )}
      </Step>
      <MindsStep setup={setup}>
        <ModelPicker
          value={model}
          onChange={(model, test) => {
            set(test ? { model, agents: undefined } : { model });
            setSuited(test?.suggested?.agents);
          }}
        />
        {!seated && <MixFields value={mix} onChange={setMix} />}
      </MindsStep>
      <Step title="Size">
        <div className="fields">
          <SizeFields setup={setup} agents={size} />
        </div>
        <div className="row">
          <Choice
            label="Usual sizes"
            options={sizes.map((n) =>
              n ? { value: String(n), label: count(n) } : { value: "", label: "Start empty" },
            )}
            value={size}
            onChange={(agents) => set({ agents })}
          />
          {alone && !grows && suited && <span className="note">{count(suited)} suits this model's speed.</span>}
        </div>
      </Step>
      <Step title="Data">
        {seated && (
          <TextField
            label="Towns"
            placeholder="Lubbock, TX; Dallas"
            hint="If left empty, seats wake on your map, or else in towns drawn by size. A town with no map is generated."
            value={towns}
            onChange={setTowns}
          />
        )}
        <RealPlace place={place} spec={spec} />
      </Step>
      <Step title="Estimate">
        {ready ? <Estimate spec={spec} /> : <p className="note">Choose a model to see what the run would use.</p>}
      </Step>
      <div className="stack">
        <MoreSettings setup={setup}>
          {thinking && <CapsFields value={setup.caps} onChange={(caps) => set({ caps })} />}
          <Check value={paused} onChange={setPaused}>
            Start paused
          </Check>
        </MoreSettings>
      </div>
      <Launch error={start.error} disabled={!ready || busy || place.upload.isPending}>
        <Icon name="play" />
        {busy ? "Building the world…" : "Start"}
      </Launch>
    </form>
  );
}
