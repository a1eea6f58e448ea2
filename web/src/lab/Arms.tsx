import type { Schema } from "../api/client";
import { ScenarioFields } from "../scenarios/ScenarioFields";
import { byName, Select, TextField } from "../ui/Fields";
import { words } from "../ui/format";
import { Icon } from "../ui/Icon";

/** An arm as it is being filled in. */
export interface Draft {
  id: number;
  scenarios: Schema["Scenario"][];
  sweep: string;
  values: string;
}

let drafted = 0;
const draftOf = (scenario: Schema["Scenario"]): Draft => ({
  id: drafted++,
  scenarios: [scenario],
  sweep: "",
  values: "",
});

const plainName = ({ scenarios }: Draft) => scenarios.map(({ name }) => name).join("+");

/** Names an arm as the command line would: rent-cap:max_increase=2%. */
const fullName = ({ scenarios }: Draft) =>
  scenarios
    .map(({ name, levers = {} }) => {
      const values = Object.entries(levers).map((lever) => lever.join("="));
      return values.length > 0 ? `${name}:${values.join(",")}` : name;
    })
    .join("+")
    .slice(0, 110);

/** Arms of the same scenarios are told apart by their levers, or failing that by a number. */
export function armsOf(drafts: Draft[]): Schema["NewArm"][] {
  return drafts.map((draft, index) => {
    const { scenarios, sweep, values } = draft;
    const shared = (nameOf: typeof plainName) =>
      drafts.some((other) => other !== draft && nameOf(other) === nameOf(draft));
    const name = shared(fullName) ? `${plainName(draft)} ${index + 1}` : fullName(draft);
    const tried = values.split(",").filter((value) => value.trim());
    return {
      name: shared(plainName) ? name : undefined,
      scenarios,
      sweep: sweep && tried.length > 0 ? { [sweep]: tried } : undefined,
    };
  });
}

const own = "(own)";

interface AddProps {
  label: string;
  world: Schema["Description"];
  onAdd: (scenario: Schema["Scenario"]) => void;
}

function AddScenario({ label, world, onAdd }: AddProps) {
  const add = (name: string) => onAdd(world.scenarios.find((preset) => preset.name === name) ?? { name: "my-change" });
  return (
    <Select
      label={label}
      none={`${label}…`}
      options={[...byName(world.scenarios), { value: own, label: "Your own" }]}
      value=""
      onChange={add}
    />
  );
}

interface Props {
  world: Schema["Description"];
  /** A scenario that the baseline has too. */
  backdrop?: Schema["Scenario"];
  value: Draft[];
  onChange: (arms: Draft[]) => void;
}

export function Arms({ world, backdrop, value, onChange }: Props) {
  const moved = value.flatMap((arm) => arm.scenarios.flatMap((scenario) => Object.keys(scenario.levers ?? {})));
  const standing = world.levers
    .filter(({ key }) => moved.includes(key))
    .map(({ key, value }) => `${words(key).toLowerCase()} is ${backdrop?.levers?.[key] ?? value}`);
  return (
    <div className="stack tight">
      {value.map((arm) => (
        <Arm
          key={arm.id}
          world={world}
          arm={arm}
          onChange={(next) => onChange(value.flatMap((other) => (other === arm ? (next ?? []) : other)))}
        />
      ))}
      <AddScenario label="Add an arm" world={world} onAdd={(scenario) => onChange([...value, draftOf(scenario)])} />
      <p className="note">
        An arm is a change to try. Each is set against a baseline, and beside a placebo that changes nothing but luck.
        {standing.length > 0 && ` In the baseline, ${standing.join(", ")}.`}
      </p>
    </div>
  );
}

function Arm({ world, arm, onChange }: { world: Props["world"]; arm: Draft; onChange: (arm?: Draft) => void }) {
  const title = arm.scenarios.map(({ name }) => words(name)).join(" + ");
  const levers = [...new Set(arm.scenarios.flatMap((scenario) => Object.keys(scenario.levers ?? {})))];
  const values = arm.scenarios
    .flatMap((scenario) => Object.entries(scenario.levers ?? {}))
    .map(([key, value]) => `${words(key).toLowerCase()} ${key === arm.sweep ? arm.values : value}`);
  const setup = { ...world, topics: [], professions: [], sectors: [], formats: [] };
  return (
    <div className="well row top">
      <details className="grow">
        <summary>
          {title} <span className="note">{values.join(", ")}</span>
        </summary>
        <div className="stack">
          {arm.scenarios.map((scenario, index) => (
            <ScenarioFields
              // biome-ignore lint/suspicious/noArrayIndexKey: an arm's scenarios are only ever added to
              key={index}
              world={setup}
              value={scenario}
              onChange={(next) =>
                onChange({ ...arm, scenarios: arm.scenarios.map((s, i) => (i === index ? next : s)) })
              }
            />
          ))}
          <AddScenario
            label="Combine with"
            world={world}
            onAdd={(scenario) => onChange({ ...arm, scenarios: [...arm.scenarios, scenario] })}
          />
          <Select
            label="Sweep"
            none="Try several values of a lever…"
            options={levers.map((key) => ({ value: key, label: words(key) }))}
            value={arm.sweep}
            onChange={(sweep) => onChange({ ...arm, sweep })}
          />
          {arm.sweep && (
            <TextField
              label="Values to try"
              hint="With commas between. Each makes an arm."
              value={arm.values}
              onChange={(values) => onChange({ ...arm, values })}
            />
          )}
        </div>
      </details>
      <button type="button" className="quiet small" aria-label={`Remove ${title}`} onClick={() => onChange()}>
        <Icon name="close" />
      </button>
    </div>
  );
}
