import { api, type Schema } from "../api/client";
import { measure } from "../ui/format";
import { useRun } from "./context";

/** The run's metrics up to the tick on show, for the world or one zone. */
export function useTrends(zone?: string) {
  const { path, tick } = useRun();
  return api.useQuery("get", "/api/v1/runs/{run}/metrics", { params: { path, query: { tick, zone } } });
}

/** A chart's x axis, by date. */
export const timeAxis = ({ ticks, dates }: Pick<Schema["Trends"], "ticks" | "dates">) => ({
  x: ticks,
  formatX: (tick: number) => dates[ticks.indexOf(tick)] ?? "",
});

/** Spells a metric's value at the tick on show. */
export function latest({ values, unit }: Schema["Series"]) {
  const now = values.at(-1);
  return now == null ? "No result" : measure(now, unit);
}

/** The metrics that matter most, in a steady order. */
export const headlines = <T extends Schema["Metric"]>(metrics: T[]) => metrics.filter((metric) => metric.headline);
