import { api, type Schema } from "../api/client";
import { brief, cost, count, duration, plural } from "../ui/format";
import { useSettledBody } from "../ui/hooks";
import { Stat } from "../ui/Layout";
import { Await, Notice } from "../ui/States";

const usualCap = 10_000;

export function Estimate({ spec }: { spec: Schema["NewRun"] }) {
  const { body, stale } = useSettledBody(spec);
  const query = api.useQuery("post", "/api/v1/estimate", { body }, { staleTime: 60_000 });
  const cap = spec.max_calls ?? usualCap;
  return (
    <section className="stack tight" aria-label="Estimate" aria-busy={stale || query.isPlaceholderData}>
      <Await query={query}>
        {({ agents, ticks, model_calls, tokens, cost_usd, seconds, measured, mix }) => (
          <>
            <dl className="stats">
              <Stat label="Cost" value={cost(cost_usd)} />
              <Stat label="Model calls" value={count(model_calls)} />
              <Stat label="Time at full speed" value={duration(seconds)} />
            </dl>
            <p className="note">
              For{" "}
              {agents > 0
                ? `${plural(agents, "citizen")} and ${plural(ticks, "tick")}`
                : `${plural(ticks, "tick")} of a world that starts empty`}
              .
              {model_calls > 0 &&
                ` About ${brief(tokens.input + tokens.output)} tokens${measured ? "" : ", at an assumed speed"}. Nothing is spent until you start.`}
            </p>
            {mix?.chosen && <Notice>{mix.chosen}</Notice>}
            {cap > 0 && model_calls > cap && (
              <Notice tone="warning">
                The run will pause at {count(cap)} calls. You can raise the limit then, or under More settings.
              </Notice>
            )}
          </>
        )}
      </Await>
    </section>
  );
}
