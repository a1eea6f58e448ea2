import type { Schema } from "../api/client";
import { plural } from "../ui/format";

export type Comparison = Schema["Comparison"];
export type Interval = Schema["Interval"];

export const placebo = "placebo";

export const experimentAddress = (name: string) => `/lab/${encodeURIComponent(name)}`;

export const metricOf = ({ metrics, outcomes }: Comparison, name: string) =>
  [...metrics, ...outcomes].find((metric) => metric.name === name);

export const unitOf = (comparison: Comparison, name: string) => metricOf(comparison, name)?.unit ?? "factor";

const figures = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3, notation: "compact" }).format;
const slight = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 }).format;

/** Spells the size of a difference, however small. Shares differ by points. */
export function amount(value: number, unit: string): string {
  const size = Math.abs(unit === "share" ? value * 100 : value);
  if (unit === "dollars" && size < 100) return `$${size.toFixed(2)}`;
  const text = size < 1 ? slight(size) : figures(size);
  return unit === "dollars" ? `$${text}` : unit === "share" ? `${text} pts` : text;
}

export const signed = (value: number, unit: string) =>
  Math.abs(value) < 1e-9 ? "0" : `${value < 0 ? "−" : "+"}${amount(value, unit)}`;

export const bounds = ({ low, high }: Interval, unit: string) =>
  `${signed(low, unit).replace(" pts", "")} to ${signed(high, unit)}`;

/** An arm's effects as a reader should meet them: its findings, the largest first and beliefs last, then the headline measures. */
export function ranked({ effects, metrics }: Comparison, arm: string, all = false) {
  const own = effects.filter((e) => e.arm === arm);
  const belief = (e: { metric: string }) => Number(e.metric.startsWith("belief_"));
  const findings = own.filter((e) => e.finding).sort((a, b) => belief(a) - belief(b) || b.size - a.size);
  const unsettled = (e: Interval & { size: number }) => (e.low * e.high > 0 ? e.size : 0);
  const others = own.filter((e, i) => !e.finding && (all || metrics[i]?.headline));
  return [...findings, ...others.sort((a, b) => unsettled(b) - unsettled(a))];
}

/** The furthest that any of some intervals goes from zero. */
export const reachOf = (intervals: Interval[]) => Math.max(0, ...intervals.flatMap(({ low, high }) => [-low, high]));

/** How many a world starts with. */
export const headcount = (agents: number) => (agents ? plural(agents, "citizen") : "an empty start");
