import { NumberField, typedNumber } from "../ui/Fields";

/** A run's limits, as typed. */
export interface Caps {
  calls: string;
  dollars: string;
}

export const readCaps = ({ calls, dollars }: Caps) => ({
  max_calls: typedNumber(calls),
  max_cost: typedNumber(dollars),
});

interface Props {
  value: Caps;
  onChange: (caps: Caps) => void;
  of?: "run" | "experiment";
}

export function CapsFields({ value, onChange, of = "run" }: Props) {
  return (
    <div className="fields">
      <NumberField
        label="Pause after this many calls"
        hint={`In the ${of}'s whole life. 0 is no limit.`}
        min={0}
        placeholder="10,000"
        value={value.calls}
        onChange={(calls) => onChange({ ...value, calls })}
      />
      <NumberField
        label="Pause after this many dollars"
        hint="Needs a model whose price is known."
        min={0}
        step="any"
        placeholder="No limit"
        value={value.dollars}
        onChange={(dollars) => onChange({ ...value, dollars })}
      />
    </div>
  );
}
