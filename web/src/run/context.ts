import { createContext, use } from "react";
import type { Schema } from "../api/client";
import type { Span } from "../ui/Chart";
import { words } from "../ui/format";
import { useParam } from "../ui/hooks";

interface RunView {
  run: Schema["Run"];
  world: Schema["Setup"];
  /** The tick on show. It follows the run unless the address pins it. */
  tick: number;
  following: boolean;
  /** Pins the view to a tick, or with null follows the run again. */
  showTick: (tick: number | null) => void;
  /** Decisions of ticks after the one on show, as they arrive, newest first. */
  thoughts: Schema["ThoughtMessage"][];
  timeline: Schema["Timeline"] | undefined;
  /** The path parameters of the run's routes. */
  path: { run: string };
}

export const RunContext = createContext<RunView | null>(null);

export function useRun(): RunView {
  const view = use(RunContext);
  if (!view) throw new Error("this view belongs inside a run");
  return view;
}

/** The citizen whose panel is open, and a way to open another's. */
export function useCitizen() {
  const [id, open] = useParam("citizen", { replace: false });
  return [id !== null && /^\d{1,9}$/.test(id) ? Number(id) : null, open] as const;
}

export const spansOf = (scenarios: Schema["ScenarioAccount"][] = []): Span[] =>
  scenarios.map((s) => ({ label: words(s.name), from: s.start, to: s.end || 1e6 }));
