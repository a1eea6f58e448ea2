import type { Schema } from "../api/client";
import { Chips, Field, Select, TextField } from "../ui/Fields";
import { sentence, wholePercent, words } from "../ui/format";
import { Icon } from "../ui/Icon";

interface Props {
  world: Schema["Setup"];
  value: Schema["Scenario"];
  onChange: (scenario: Schema["Scenario"]) => void;
}

export function ScenarioFields({ world, value, onChange }: Props) {
  const { name, description = "", severity = 0.5, duration = "", scope = {} } = value;
  const set = (change: Partial<Schema["Scenario"]>) => onChange({ ...value, ...change });
  const { zones = [], professions = [], income_bands = [] } = scope;
  const reach = [...zones, ...professions, ...income_bands.map((band) => `${band} incomes`)];
  return (
    <>
      <div className="fields">
        <TextField label="Name" required maxLength={80} value={name} onChange={(name) => set({ name })} />
        <TextField
          label="Lasts"
          placeholder="For good, or say “6 months”"
          maxLength={40}
          value={duration}
          onChange={(duration) => set({ duration })}
        />
      </div>
      <Field label="What people are told">
        {(field) => (
          <textarea
            {...field}
            rows={2}
            maxLength={600}
            value={description}
            onChange={(e) => set({ description: e.target.value })}
          />
        )}
      </Field>
      <Field
        label={`Severity: ${wholePercent(severity)}`}
        hint="How much the news weighs with people. It moves no money: levers do."
      >
        {(field) => (
          <input
            {...field}
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={severity}
            onChange={(e) => set({ severity: e.target.valueAsNumber })}
          />
        )}
      </Field>
      {world.levers.length > 0 && (
        <Levers known={world.levers} value={value.levers ?? {}} onChange={(levers) => set({ levers })} />
      )}
      <details>
        <summary>Who it reaches: {reach.join(", ") || "everyone"}</summary>
        <div className="stack">
          <Chips
            label="Districts"
            hint="all, if none is ticked"
            options={world.zones}
            value={zones}
            onChange={(zones) => set({ scope: { ...scope, zones } })}
          />
          <Chips
            label="Sectors"
            options={[...new Set([...world.sectors, ...professions])]}
            value={professions}
            onChange={(professions) => set({ scope: { ...scope, professions } })}
          />
          <Select
            label="Add a profession"
            none="Add a profession…"
            options={world.professions.filter((job) => !professions.includes(job))}
            value=""
            onChange={(job) => set({ scope: { ...scope, professions: [...professions, job] } })}
          />
          <Chips
            label="Incomes"
            options={["low", "middle", "high"]}
            value={income_bands}
            onChange={(bands) => set({ scope: { ...scope, income_bands: bands as typeof income_bands } })}
          />
        </div>
      </details>
    </>
  );
}

interface LeversProps {
  known: Schema["SettingValue"][];
  value: Record<string, string>;
  onChange: (levers: Record<string, string>) => void;
}

function Levers({ known, value, onChange }: LeversProps) {
  const without = (key: string) => Object.fromEntries(Object.entries(value).filter(([other]) => other !== key));
  return (
    <fieldset className="field stack tight">
      <legend>Levers</legend>
      {Object.entries(value).map(([key, position]) => {
        const lever = known.find((other) => other.key === key);
        return (
          <div key={key} className="lever">
            <div>
              {words(key)}
              {lever && (
                <p className="note">
                  {sentence(lever.doc)} Otherwise {lever.value}.
                </p>
              )}
            </div>
            <input
              className="mono"
              aria-label={words(key)}
              required
              placeholder={lever?.value}
              value={position}
              onChange={(e) => onChange({ ...value, [key]: e.target.value })}
            />
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${words(key)}`}
              onClick={() => onChange(without(key))}
            >
              <Icon name="close" />
            </button>
          </div>
        );
      })}
      <Select
        label="Add a lever"
        none="Add a lever…"
        options={known
          .filter(({ key }) => !(key in value))
          .map(({ key, doc }) => ({ value: key, label: `${words(key)}: ${doc}` }))}
        value=""
        onChange={(key) => onChange({ ...value, [key]: "" })}
      />
    </fieldset>
  );
}
