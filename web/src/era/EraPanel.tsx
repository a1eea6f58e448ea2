import { useState } from "react";
import { api, type Schema } from "../api/client";
import { useReadOnly } from "../api/session";
import { CitizenLink } from "../run/CitizenLink";
import { useRun } from "../run/context";
import { count, percent, sentence, words } from "../ui/format";
import { Card, Sheet } from "../ui/Layout";
import { Await, Empty, Failure } from "../ui/States";
import { type Column, Table } from "../ui/Table";

const judges: Record<Schema["EraReport"]["judge"], string> = {
  on: "The judge reads every reply.",
  off: "The judge is off.",
  untested: "The judge has objected to nothing.",
  passed: "The judge passed its test.",
  failed: "The judge failed its test and is asked no more; it needs a stronger model.",
};

const columns: Column<Schema["EraTally"]>[] = [
  { title: "Model", cell: (m) => m.model },
  { title: "Replies", numeric: true, cell: (m) => count(m.replies) },
  { title: "Blocklist", numeric: true, cell: (m) => count(m.blocklist) },
  { title: "Judge", numeric: true, cell: (m) => count(m.judge) },
  { title: "Discarded", numeric: true, cell: (m) => percent((m.blocklist + m.judge) / Math.max(m.replies, 1)) },
  { title: "Queued", numeric: true, cell: (m) => count(m.nearness) },
];

export default function EraPanel() {
  const { path, tick } = useRun();
  const query = api.useQuery("get", "/api/v1/runs/{run}/slips", { params: { path, query: { tick } } });
  return (
    <Await query={query}>
      {({ year, judge, models, queue, discarded }) => (
        <Sheet title="Slips" note={`Words and knowledge from after ${year}, caught before anyone acts on them.`}>
          {models.length === 0 ? (
            <Empty title="Nothing to check yet">The era filter reads what models reply. Rule minds never slip.</Empty>
          ) : (
            <>
              <Card title="By model and layer" note={judges[judge]}>
                <Table label="Slips by model and layer" columns={columns} rows={models} rowKey={(m) => m.model} />
              </Card>
              <div className="columns">
                <Card title="To review" note="These stood, but are near a known anachronism.">
                  <Slips slips={queue} />
                </Card>
                <Card title="Discarded" note="The model was asked again.">
                  <Slips slips={discarded} />
                </Card>
              </div>
            </>
          )}
        </Sheet>
      )}
    </Await>
  );
}

function Slips({ slips }: { slips: Schema["EraSlip"][] }) {
  if (slips.length === 0) return <Empty title="None" />;
  return (
    <ul className="ruled">
      {slips.map((slip) => (
        <li key={slip.id} className="happening">
          <header>
            <span>{slip.agent >= 0 && <CitizenLink id={slip.agent} name={slip.name} />}</span>
            <span className="note">
              {slip.model} · tick {slip.tick}
            </span>
          </header>
          <blockquote>{slip.text}</blockquote>
          <p className="note">
            {words(slip.layer)}: {sentence(slip.reason)}
          </p>
          {slip.layer === "nearness" && <Ruling slip={slip} />}
        </li>
      ))}
    </ul>
  );
}

function Ruling({ slip }: { slip: Schema["EraSlip"] }) {
  const { path } = useRun();
  const readOnly = useReadOnly();
  const [term, setTerm] = useState("");
  const act = api.useMutation("post", "/api/v1/runs/{run}/actions");
  const rule = (args: { ruling: string; term?: string }) =>
    act.mutate({ params: { path }, body: { action: "review_slip", args: { id: String(slip.id), ...args } } });
  if (slip.ruling) return <p>Ruled {slip.ruling === "fine" ? "fine" : "an anachronism"}.</p>;
  if (act.data) return <p>Your ruling takes effect at tick {act.data.tick}.</p>;
  return (
    <fieldset className="row" disabled={readOnly || act.isPending}>
      <input
        className="grow"
        aria-label="Words to ban"
        placeholder="Words to ban, if any"
        maxLength={60}
        value={term}
        onChange={(e) => setTerm(e.target.value)}
      />
      <button type="button" onClick={() => rule({ ruling: "anachronism", term: term || undefined })}>
        Anachronism
      </button>
      <button type="button" onClick={() => rule({ ruling: "fine" })}>
        Fine
      </button>
      <Failure error={act.error} />
    </fieldset>
  );
}
