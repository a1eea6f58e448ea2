import { api, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { measure, plural, sentence } from "../ui/format";
import { Card, Stat } from "../ui/Layout";
import { Await, Notice } from "../ui/States";

const interval = ({ value, margin, unit }: Schema["StudyResult"]) =>
  value !== undefined &&
  margin !== undefined &&
  `95% interval ${measure(value - margin, unit)} to ${measure(value + margin, unit)}`;

/** A study's results at the tick on show, beside the published ones. */
export function Findings({ question }: { question: string }) {
  const { path, tick } = useRun();
  const findings = api.useQuery("get", "/api/v1/runs/{run}/findings", { params: { path, query: { tick } } });
  return (
    <Card title={question}>
      <Await query={findings}>
        {({ items, errors }) => (
          <>
            {items.map((item) => (
              <div key={item.metric} className="stack tight">
                <p className="note">{sentence(item.doc)}</p>
                <dl className="stats">
                  <Stat
                    label="This run"
                    value={item.value === undefined ? "No result" : measure(item.value, item.unit)}
                    note={interval(item)}
                  />
                  <Stat label="Published" value={measure(item.published, item.unit)} note={item.source} />
                </dl>
              </div>
            ))}
            {errors > 0 && (
              <Notice tone="warning">
                The study's expressions failed {plural(errors, "time")}. The run's events say why.
              </Notice>
            )}
          </>
        )}
      </Await>
    </Card>
  );
}
