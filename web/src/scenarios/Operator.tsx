import { useState } from "react";
import { api, type Schema } from "../api/client";
import { CitizenSearch } from "../run/CitizenSearch";
import { useRun } from "../run/context";
import { Select, submit } from "../ui/Fields";
import { capital } from "../ui/format";
import { Card } from "../ui/Layout";
import { ShapeFields, type Values } from "../ui/ShapeForm";
import { Failure, Notice } from "../ui/States";

/** The operator's other actions, each with a form made from its definition. */
export function Operator() {
  const { world } = useRun();
  const [name, setName] = useState("");
  const actions = world.operator_actions.filter((action) => action.name !== "scenario");
  const action = actions.find((other) => other.name === name);
  return (
    <Card title="Step in directly" note="Change one person or one setting, from the next tick.">
      <Select
        label="Action"
        none="Choose an action…"
        options={actions.map(({ name, doc }) => ({ value: name, label: capital(doc) }))}
        value={name}
        onChange={setName}
      />
      {action && <ActionForm key={name} action={action} />}
    </Card>
  );
}

function ActionForm({ action }: { action: Schema["Verb"] }) {
  const { world, path } = useRun();
  const [args, setArgs] = useState<Values>({});
  const act = api.useMutation("post", "/api/v1/runs/{run}/actions");
  const suggestions = {
    key: [...world.levers, ...world.settings].map(({ key }) => key),
    attributes: world.attributes.map(({ name }) => name),
  };
  return (
    <form
      className="stack"
      onSubmit={submit(() => act.mutate({ params: { path }, body: { action: action.name, args } }))}
    >
      <ShapeFields
        shape={action.args}
        value={args}
        onChange={(next) => setArgs(next ?? {})}
        suggestions={suggestions}
        person={({ id }, onChange) => <PersonInput id={id} onChange={onChange} />}
      />
      <Failure error={act.error} />
      {act.data && <Notice>It takes effect at tick {act.data.tick}.</Notice>}
      <button type="submit" disabled={act.isPending}>
        Do it
      </button>
    </form>
  );
}

function PersonInput({ id, onChange }: { id: string; onChange: (id: string) => void }) {
  const [name, setName] = useState<string>();
  const pick = (who: Schema["Who"]) => {
    setName(who.name);
    onChange(String(who.id));
  };
  return <CitizenSearch id={id} picked={name} onPick={pick} />;
}
