import { metricLabel } from "./metrics";

interface Props {
  metrics: { name: string }[];
  value: string;
  onChange: (name: string) => void;
}

export function MetricSelect({ metrics, value, onChange }: Props) {
  return (
    <select aria-label="Measure" value={value} onChange={(e) => onChange(e.target.value)}>
      {metrics.map(({ name }) => (
        <option key={name} value={name}>
          {metricLabel(name)}
        </option>
      ))}
    </select>
  );
}
