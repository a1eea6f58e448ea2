import { useState } from "react";
import { api, type Schema } from "../api/client";
import { useReadOnly } from "../api/session";
import { useRun } from "../run/context";
import { Check, Choice, submit, TextField } from "../ui/Fields";
import { sentence } from "../ui/format";
import { ShapeFields, type Values } from "../ui/ShapeForm";
import { Failure, Notice } from "../ui/States";
import type { Spot } from "./ground";

const labels: Record<string, string> = {
  whisper: "Whisper",
  plant_rumour: "Rumour",
  spawn_person: "Person",
  spawn_item: "Item",
  spawn_event: "Event",
  spawn_weather: "Weather",
  change_agent: "Change",
  move_person: "Move",
};

/** The arguments that the globe fills in, from whom and where the user has chosen. */
const aimed = ["agent", "near", "at", "to"];

interface Props {
  person: Schema["Inhabitant"];
  /** Who is told a rumour: a seat would have heard it at once. */
  gossip?: Schema["Inhabitant"];
  mark?: Spot;
  clearMark: () => void;
}

export function Powers(props: Props) {
  const { world } = useRun();
  const [name, setName] = useState("whisper");
  const actions = Object.keys(labels).flatMap((key) => world.operator_actions.filter((action) => action.name === key));
  const action = actions.find((other) => other.name === name) ?? actions[0];
  return (
    <fieldset className="stack" disabled={useReadOnly()}>
      <Choice
        look="chips"
        label="Power"
        options={actions.map(({ name }) => ({ value: name, label: labels[name] }))}
        value={action?.name}
        onChange={setName}
      />
      {action && <PowerForm key={action.name} action={action} {...props} />}
    </fieldset>
  );
}

function PowerForm({ action, person, gossip, mark, clearMark }: Props & { action: Schema["Verb"] }) {
  const { run, world, path, showTick } = useRun();
  const [args, setArgs] = useState<Values>({});
  const [typed, setTyped] = useState("");
  const [everywhere, setEverywhere] = useState(false);
  // Who is nearest changes as the run plays, and the form must not change its aim unasked.
  const [held, hold] = useState({ beside: person.id, gossip });
  if (gossip && (held.beside !== person.id || !held.gossip)) hold({ beside: person.id, gossip });
  const hearer = person.seat ? held.gossip : person;
  const act = api.useMutation("post", "/api/v1/runs/{run}/actions");
  const step = api.useMutation("post", "/api/v1/runs/{run}/step");

  const fields = action.args.fields ?? [];
  const [whom, where] = [
    ["agent", "near"],
    ["at", "to"],
  ].map((names) => fields.find(({ name = "" }) => names.includes(name)));
  const target = action.name === "plant_rumour" ? hearer : person;
  const place = mark ? `${mark.lat.toFixed(5)} ${mark.lon.toFixed(5)}` : typed;
  const aim: Values = {};
  if (where?.name && place && !everywhere) aim[where.name] = place;
  if (whom?.name && target && (whom.name === "agent" || (!place && !everywhere))) aim[whom.name] = String(target.id);

  const stepOn = () => {
    showTick(null);
    step.mutate({ params: { path }, body: {} });
  };
  const waiting = act.data && run.tick < act.data.tick;
  const stepButton = waiting && run.status !== "running" && (
    <button type="button" className="small" disabled={step.isPending} onClick={stepOn}>
      Step now
    </button>
  );
  return (
    <form
      className="stack tight"
      aria-label={labels[action.name]}
      onSubmit={submit(() =>
        act.mutate({ params: { path }, body: { action: action.name, args: { ...args, ...aim } } }),
      )}
    >
      <p className="note">
        {sentence(action.doc)}{" "}
        {whom?.name === "agent" && target && (
          <>
            For <strong>{target.name}</strong>; click anyone to change that.
          </>
        )}
      </p>
      {where && !everywhere && (
        <TextField
          label="Where"
          required={!where.optional}
          placeholder={where.optional ? `Beside ${person.name}` : undefined}
          hint="Click the ground, or type a town or a place."
          value={place}
          onChange={(next) => {
            clearMark();
            setTyped(next);
          }}
        />
      )}
      {where?.doc?.includes("everywhere") && (
        <Check value={everywhere} onChange={setEverywhere}>
          Everywhere
        </Check>
      )}
      <ShapeFields
        shape={{ ...action.args, fields: fields.filter(({ name = "" }) => !aimed.includes(name)) }}
        value={args}
        onChange={(next) => setArgs(next ?? {})}
        suggestions={{ attributes: world.attributes.map(({ name }) => name) }}
      />
      <button type="submit" className="primary" disabled={act.isPending}>
        Do it
      </button>
      <Failure error={act.error ?? step.error} />
      {act.data && (
        <Notice action={stepButton}>
          It {waiting ? "takes" : "took"} effect at tick {act.data.tick}.
        </Notice>
      )}
    </form>
  );
}
