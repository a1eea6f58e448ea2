import { words } from "./format";

const labels: Record<string, string> = {
  sentiment: "Mood",
  unemployment_rate: "Unemployment",
  gdp: "Output (GDP)",
  gini: "Inequality (Gini)",
  distress_rate: "In money trouble",
  participation_rate: "In the workforce",
  disposable_income: "Income after tax",
  housing_occupancy: "Homes occupied",
  contacts: "Ties per person",
  money_total: "All money",
};

/** Names a metric in plain words. */
export const metricLabel = (name: string) => labels[name] ?? words(name.replace(/^belief_/, "view on "));

export const metricOptions = (metrics: { name: string }[]) =>
  metrics.map(({ name }) => ({ value: name, label: metricLabel(name) }));

const riseIsBad = new Set(["unemployment_rate", "distress_rate", "rent_burden"]);
const fallIsBad = new Set(["sentiment", "average_income", "disposable_income", "gdp"]);

/** Whether a change is for the worse by any account. Most, such as a change of view, are neither good nor bad. */
export const worsens = (name: string, difference: number) => (difference > 0 ? riseIsBad : fallIsBad).has(name);
