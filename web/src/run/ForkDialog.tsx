import { useState } from "react";
import { useLocation } from "wouter";
import { api } from "../api/client";
import { mindsOf, runAddress } from "../api/runs";
import { byName, Check, SelectField, submit, TextField } from "../ui/Fields";
import { sentence, words } from "../ui/format";
import { Dialog } from "../ui/Layout";
import { Failure } from "../ui/States";
import { useRun } from "./context";

export function ForkDialog({ at: wanted, onClose }: { at: number; onClose: () => void }) {
  const { run, world, timeline, path } = useRun();
  const [at] = useState(wanted); // the run may play on behind the dialog
  const [, go] = useLocation();
  const [name, setName] = useState("");
  const [presetName, setPresetName] = useState("");
  const [keep, setKeep] = useState(true);
  const fork = api.useMutation("post", "/api/v1/runs/{run}/forks");
  const play = api.useMutation("post", "/api/v1/runs/{run}/play");
  const preset = world.scenarios.find((scenario) => scenario.name === presetName);
  const later = timeline?.scenarios.filter((scenario) => scenario.start > at).map(({ name }) => words(name)) ?? [];
  const ticks = Math.max(run.tick, run.planned) - at || world.ticks;

  const branch = (onSuccess: (made: { name: string }) => void) => {
    const body = { at, ticks, name: name.trim() || undefined, fresh: !keep, scenarios: preset && [preset] };
    fork.mutate({ params: { path }, body }, { onSuccess });
  };
  const playIt = ({ name }: { name: string }) =>
    play.mutate(
      { params: { path: { run: name } }, body: { speed: 10 } },
      { onSettled: () => go(runAddress(name, "compare")) },
    );
  const busy = fork.isPending || play.isPending;
  return (
    <Dialog title={`Fork from tick ${at}`} onClose={onClose}>
      <form className="stack" onSubmit={submit(() => branch(playIt))}>
        <p className="note">
          A fork shares its past with {run.name}, which stays as it is. It has the same people and the same luck, so it
          differs only by what you change.{mindsOf(run) && " Only thoughts that differ call the model."}
        </p>
        <SelectField
          label="What happens in the fork"
          hint={preset && sentence(preset.description)}
          none="Nothing new"
          options={byName(world.scenarios)}
          value={presetName}
          onChange={setPresetName}
        />
        <Check value={keep} onChange={setKeep}>
          Keep what was done to {run.name} after this tick{later.length > 0 && `: ${later.join(", ")}`}
        </Check>
        <TextField label="Name" maxLength={80} placeholder="Made up if left empty" value={name} onChange={setName} />
        <Failure error={fork.error} />
        <fieldset className="row" disabled={busy}>
          <button type="submit" className="primary">
            Fork, play {ticks} ticks and compare
          </button>
          <button type="button" onClick={() => branch(({ name }) => go(runAddress(name, "scenarios")))}>
            Fork and write a scenario
          </button>
        </fieldset>
      </form>
    </Dialog>
  );
}
