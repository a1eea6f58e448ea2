import type { Schema } from "../api/client";
import { change } from "./format";
import { worsens } from "./metrics";

/** A difference in a metric, with an arrow, and in amber if it is for the worse. */
export function Change({ metric, by }: { metric: { name: string; unit: string }; by: number }) {
  const text = change(by, metric.unit);
  if (!text) return <span className="note">no change</span>;
  return (
    <span className={`change ${worsens(metric.name, by) ? "warn" : ""}`}>
      <span aria-hidden="true">{by > 0 ? "▲" : "▼"}</span> {text}
    </span>
  );
}

/** How far a metric has moved since its first result, if it has one now. */
export function ChangeSoFar({ metric }: { metric: Schema["Series"] }) {
  const [first, now] = [metric.values.find((value) => value !== null), metric.values.at(-1)];
  return first != null && now != null && <Change metric={metric} by={now - first} />;
}
