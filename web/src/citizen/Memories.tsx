import { api, paged, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { count, plural, wholePercent } from "../ui/format";
import { Empty, Pages } from "../ui/States";

export function Memories({ citizen }: { citizen: Schema["Citizen"] }) {
  const { path, tick } = useRun();
  const init = { params: { path: { ...path, id: citizen.id }, query: { tick } } };
  const memories = api.useInfiniteQuery("get", "/api/v1/runs/{run}/citizens/{id}/memories", init, paged);
  return (
    <Pages query={memories} empty={<Empty title="No memories yet">They gather as things happen to them.</Empty>}>
      {(items) => (
        <ol className="ruled" aria-label="Memories">
          {items.map(({ id, tick, date, kind, importance, text, recalls }) => (
            <li key={`${tick}:${id}:${text}`} className="happening">
              <p>{text}</p>
              <p className="note">
                {date} · {kind} · importance {count(importance * 10)} of 10
              </p>
              {recalls.length > 0 && (
                <details className="note">
                  <summary>Why it came to mind in {plural(recalls.length, "decision")}</summary>
                  {recalls.map((recall) => (
                    <p key={recall.tick}>
                      Tick {recall.tick}: {whyRecalled(recall)}
                    </p>
                  ))}
                </details>
              )}
            </li>
          ))}
        </ol>
      )}
    </Pages>
  );
}

const whyRecalled = ({ news, relevance, recency, importance }: Omit<Schema["Recall"], "tick">) =>
  news
    ? "it was news to them"
    : `${wholePercent(relevance)} relevant, ${wholePercent(recency)} fresh, ${wholePercent(importance)} important`;

/** The memories that went into a prompt, each with its reason. */
export function Recalled({ memories }: { memories: Schema["Recalled"][] }) {
  return (
    <ul className="ruled">
      {memories.map((memory) => (
        <li key={`${memory.id}:${memory.text}`}>
          {memory.text}
          <p className="note">
            From tick {memory.tick}: {whyRecalled(memory)}
          </p>
        </li>
      ))}
    </ul>
  );
}
