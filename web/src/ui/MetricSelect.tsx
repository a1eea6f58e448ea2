import { Select } from "./Fields";
import { metricOptions } from "./metrics";

interface Props {
  metrics: { name: string }[];
  value: string;
  onChange: (name: string) => void;
}

export function MetricSelect({ metrics, value, onChange }: Props) {
  return <Select label="Measure" options={metricOptions(metrics)} value={value} onChange={onChange} />;
}
