import { Choice, NumberField } from "../ui/Fields";

interface Mix {
  kind: string;
  focus: string;
}

export const everyoneAlone: Mix = { kind: "individual", focus: "" };

const kinds = [
  { value: "individual", label: "Everyone", note: "Each citizen has model calls of their own." },
  { value: "cohorts", label: "Cohorts", note: "Beyond a focus group, one call moves many people who are alike." },
  { value: "rules", label: "A focus group", note: "Everyone else acts by rules." },
  { value: "auto", label: "Fit my limits", note: "The most that the limits under More settings allow." },
];

const hasFocus = ({ kind }: Mix) => kind === "cohorts" || kind === "rules";

export function mixSettings(mix: Mix): Record<string, string> | undefined {
  if (mix.kind === everyoneAlone.kind) return undefined;
  return { "minds.mix": mix.kind, ...(hasFocus(mix) && mix.focus && { "minds.focus": mix.focus }) };
}

export function MixFields({ value, onChange }: { value: Mix; onChange: (mix: Mix) => void }) {
  return (
    <>
      <Choice
        label="Who the model speaks for"
        options={kinds.map(({ value, label }) => ({ value, label }))}
        value={value.kind}
        onChange={(kind) => onChange({ ...value, kind })}
      />
      <p className="note">{kinds.find((kind) => kind.value === value.kind)?.note}</p>
      {hasFocus(value) && (
        <NumberField
          label="People in the focus group"
          min={0}
          placeholder="50"
          value={value.focus}
          onChange={(focus) => onChange({ ...value, focus })}
        />
      )}
    </>
  );
}
