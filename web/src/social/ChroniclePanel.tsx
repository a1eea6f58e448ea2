import { api, paged, type Schema } from "../api/client";
import { CitizenLink } from "../run/CitizenLink";
import { useRun } from "../run/context";
import { Decided, Source } from "../run/Happenings";
import { count, plural } from "../ui/format";
import { Card, Sheet } from "../ui/Layout";
import { Empty, Pages } from "../ui/States";
import { Post, Writer } from "./Post";

export default function ChroniclePanel() {
  const { path, tick } = useRun();
  const init = { params: { path, query: { tick, limit: 12 } } };
  const chronicles = api.useInfiniteQuery("get", "/api/v1/runs/{run}/chronicles", init, paged);
  const log = api.useInfiniteQuery("get", "/api/v1/runs/{run}/masters", init, paged);
  return (
    <Sheet title="Chronicle" note="What the historians wrote down, and what the masters did about it.">
      <div className="split">
        <Card title="The historians' notes">
          <Pages
            query={chronicles}
            empty={<Empty title="Nothing is written yet">Historians begin when users do.</Empty>}
          >
            {(notes) => (
              <ol className="ruled" aria-label="Chronicle">
                {notes.map((note) => (
                  <Note key={note.id} note={note} />
                ))}
              </ol>
            )}
          </Pages>
        </Card>
        <Card title="The master's log">
          <Pages query={log} empty={<Empty title="No master has acted yet" />}>
            {(ticks) => (
              <ol className="ruled" aria-label="Master's log">
                {ticks.map((entry) => (
                  <Entry key={entry.tick} entry={entry} />
                ))}
              </ol>
            )}
          </Pages>
        </Card>
      </div>
    </Sheet>
  );
}

function Note({ note }: { note: Schema["Chronicle"] }) {
  return (
    <li className="happening">
      <header>
        <span>{note.date}</span>
        <span className="note">{note.author.name}</span>
        <Writer by={note.written_by} />
      </header>
      <p>{note.text}</p>
      {note.cites.length > 0 && (
        <details>
          <summary>Cites {plural(note.cites.length, "post")}</summary>
          <div className="answers">
            {note.cites.map((post) => (
              <Post key={post.id} post={post} />
            ))}
          </div>
        </details>
      )}
    </li>
  );
}

function Entry({ entry: { date, turns, people, arrivals, events } }: { entry: Schema["MasterTick"] }) {
  return (
    <li className="stack tight">
      {turns.map(({ who, decision }) => (
        <div key={who.id} className="happening">
          <header>
            <span>{date}</span>
            <span className="note">{who.name}</span>
            <Source source={decision.source} />
          </header>
          <Decided decision={decision} />
        </div>
      ))}
      {arrivals > 0 && (
        <p className="row">
          <span className="note">Joined:</span>
          {people.map((who) => (
            <CitizenLink key={who.id} id={who.id} name={who.name} />
          ))}
          {arrivals > people.length && <span className="note">and {count(arrivals - people.length)} more</span>}
        </p>
      )}
      {events.length > 0 && <p className="warn">{events.join(" ")}</p>}
    </li>
  );
}
