import type { Schema } from "../api/client";
import { cost, percent, plural } from "../ui/format";
import { Notice } from "../ui/States";
import "./survey.css";

type Figure = Schema["Figure"];

export const points = (x: number) => `${x < -0.0005 ? "−" : "+"}${Math.abs(100 * x).toFixed(1)}`;

/** A figure and, unless it is exact, its 95% interval. */
export function Within({ figure, spell = percent }: { figure?: Figure; spell?: (x: number) => string }) {
  if (!figure) return "–";
  return (
    <>
      {spell(figure.value)}
      {figure.low !== figure.high && (
        <span className="interval">
          {spell(figure.low)} to {spell(figure.high)}
        </span>
      )}
    </>
  );
}

/** A share as a bar, with a whisker for its interval and a notch for where it was before. */
export function Whisker({ figure, was }: { figure?: Figure; was?: Figure }) {
  if (!figure) return null;
  const at = (share: number) => `${100 * share}%`;
  return (
    <span className="whisker" aria-hidden="true">
      <span style={{ width: at(figure.value) }} />
      <i style={{ left: at(figure.low), width: at(figure.high - figure.low) }} />
      {was && <b style={{ left: at(was.value) }} />}
    </span>
  );
}

export const spent = (s: { model_calls: number; cost_usd: number | null }) =>
  `${plural(s.model_calls, "model call")}. Cost: ${cost(s.cost_usd).toLowerCase()}.`;

export function CutShort({ why }: { why?: string }) {
  return why ? <Notice tone="warning">These are the answers so far, because {why}.</Notice> : null;
}

export const filters = (typed: string) =>
  typed
    .split(";")
    .map((filter) => filter.trim())
    .filter(Boolean);
