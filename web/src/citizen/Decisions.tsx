import { useState } from "react";
import { api, paged, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { Decided, Source } from "../run/Happenings";
import { count, words } from "../ui/format";
import { Dialog } from "../ui/Layout";
import { Await, Empty, Pages } from "../ui/States";
import { Recalled } from "./Memories";

export function Decisions({ citizen }: { citizen: Schema["Citizen"] }) {
  const { path, tick } = useRun();
  const [explained, explain] = useState<Schema["Decision"]>();
  const init = { params: { path: { ...path, id: citizen.id }, query: { tick } } };
  const decisions = api.useInfiniteQuery("get", "/api/v1/runs/{run}/citizens/{id}/decisions", init, paged);
  return (
    <>
      <Pages query={decisions} empty={<Empty title="No decisions yet">Press Play or Step to give them a turn.</Empty>}>
        {(items) => (
          <ol className="ruled" aria-label="Decisions">
            {items.map((decision) => (
              <li key={decision.tick} className="happening">
                <header>
                  <span>{decision.date}</span>
                  {decision.source !== "rules" && (
                    <button type="button" className="link" onClick={() => explain(decision)}>
                      Prompt and reply
                    </button>
                  )}
                  <Source source={decision.source} />
                </header>
                <Decided decision={decision} />
              </li>
            ))}
          </ol>
        )}
      </Pages>
      {explained && (
        <Dialog title={`${citizen.name}, ${explained.date}`} onClose={() => explain(undefined)}>
          <Explanation id={citizen.id} tick={explained.tick} />
        </Dialog>
      )}
    </>
  );
}

function Explanation({ id, tick }: { id: number; tick: number }) {
  const { path } = useRun();
  const query = api.useQuery("get", "/api/v1/runs/{run}/citizens/{id}/decisions/{tick}", {
    params: { path: { ...path, id, tick } },
  });
  return (
    <Await query={query}>
      {({ recalled, calls }) => (
        <div className="stack">
          {calls.length === 0 && <Empty title="No call was made for them in this tick" />}
          {Array.from(calls.entries(), ([n, call]) => (
            <details key={n} open={["decide", "cohort"].includes(call.purpose)}>
              <summary>
                {words(call.purpose)} · {call.model} · {count(call.tokens.input)} tokens in, {count(call.tokens.output)}{" "}
                out
              </summary>
              <div className="stack tight">
                <details>
                  <summary>The standing instructions</summary>
                  <pre>{call.system}</pre>
                </details>
                <h3>Prompt</h3>
                <pre>{call.prompt}</pre>
                <h3>Reply</h3>
                <pre>{call.reply}</pre>
              </div>
            </details>
          ))}
          {recalled.length > 0 && <h3>What came to mind, and why</h3>}
          <Recalled memories={recalled} />
        </div>
      )}
    </Await>
  );
}
