import { api, paged, type Schema } from "../api/client";
import { mindsOf } from "../api/runs";
import { count, sentence, words } from "../ui/format";
import { Bar } from "../ui/Layout";
import { MoodMark, moodOf } from "../ui/Mood";
import { Empty, Pages } from "../ui/States";
import { CitizenLink } from "./CitizenLink";
import { useRun } from "./context";

/** The live feed: thoughts as they arrive, and then what was decided and said, from the tick on show back. */
export function Happenings({ kind }: { kind?: Schema["FeedItem"]["kind"] }) {
  const { run, tick, path, thoughts, following } = useRun();
  const init = { params: { path, query: { tick, kind, limit: 30 } } };
  const feed = api.useInfiniteQuery("get", "/api/v1/runs/{run}/feed", init, paged);
  const progress = following && mindsOf(run) ? run.progress : undefined;
  const arriving = kind && kind !== "decision" ? [] : thoughts;
  const empty = progress ? (
    arriving.length === 0 && <Empty title="People are thinking">Each thought appears here as it arrives.</Empty>
  ) : (
    <Empty title="Nothing yet">
      {run.tick === 0 ? "Press Play or Step to set time going." : "Move on in time to see more."}
    </Empty>
  );
  return (
    <div className="stack tight">
      {progress && (
        <Bar
          label={`Thinking, tick ${run.tick + 1}`}
          share={progress.done / (progress.jobs || 1)}
          value={`${count(progress.done)}/${count(progress.jobs)}`}
        />
      )}
      {arriving.length > 0 && (
        <ol className="ruled" aria-label="Arriving thoughts">
          {arriving.map(({ who, tick, thought, doing }) => (
            <li key={`${tick}:${who.id}`} className="happening">
              <header>
                <Person who={who} />
                <span className="tag model">just now</span>
              </header>
              <blockquote>{thought}</blockquote>
              <p className="note">{doing}</p>
            </li>
          ))}
        </ol>
      )}
      <Pages query={feed} empty={empty}>
        {(items) => (
          <ol className="ruled" aria-label="Happenings">
            {items.map((item) => (
              <Happening key={item.key} item={item} />
            ))}
          </ol>
        )}
      </Pages>
    </div>
  );
}

function Person({ who }: { who: Schema["Who"] }) {
  return (
    <span title={`Feels ${who.feeling}`}>
      <MoodMark mood={moodOf(who.mood)} /> <CitizenLink id={who.id} name={who.name} />
    </span>
  );
}

function Happening({ item: { who, date, decision, dialogue, event } }: { item: Schema["FeedItem"] }) {
  return (
    <li className="happening">
      <header>
        {who ? (
          <Person who={who} />
        ) : (
          <span className="warn">{event?.kind.startsWith("action") ? "Intervention" : words(event?.kind ?? "")}</span>
        )}
        {event && who && <span className="tag warn">event</span>}
        {decision && <Source source={decision.source} />}
        {dialogue && <span className="tag">talk</span>}
        <span className="note">{date}</span>
      </header>
      {decision && <Decided decision={decision} />}
      {dialogue && (
        <blockquote>
          {Array.from(dialogue.entries(), ([turn, line]) => (
            <p key={turn}>
              <span className="note">{line.name.split(" ")[0]}:</span> {line.text}
            </p>
          ))}
        </blockquote>
      )}
      {event && (
        <p>
          {sentence(
            who && !event.kind.startsWith("action")
              ? [words(event.kind), event.text].filter(Boolean).join(": ")
              : event.text,
          )}
        </p>
      )}
    </li>
  );
}

/** Says which kind of mind made a decision. */
export const Source = ({ source }: { source: string }) => <span className={`tag ${source}`}>{source}</span>;

/** Actions whose names do not finish "chose to". */
const deeds: Record<string, string> = {
  attempt: "try something of their own",
  commute: "change how they get to work",
  create_event: "make something happen",
  create_person: "create people",
  found_group: "found a group",
  help: "give someone money",
  move: "move home",
  quit_job: "quit their job",
  say: "speak up",
  seek_job: "look for work",
  spend: "change their spending",
  visit: "see someone",
  write_chronicle: "write the chronicle",
  work: "change their hours",
};

export function Decided({ decision }: { decision: Schema["Decision"] }) {
  const { source, action, outcome, reason, thought, doing } = decision;
  if (source === "failed") return <p className="note">No usable reply, so they did nothing. {sentence(reason)}</p>;
  const deed =
    action === "routine" ? "Kept to their routine" : `Chose to ${deeds[action] ?? action.replaceAll("_", " ")}`;
  const result = outcome && outcome !== "executed" && <span className="tag warn">{outcome}</span>;
  if (!thought) {
    return (
      <p>
        {sentence(reason ? `${deed}: they ${reason}` : deed)} {result}
      </p>
    );
  }
  return (
    <>
      <blockquote>{thought}</blockquote>
      <p className="note">
        {sentence(doing)} {action !== "routine" && sentence(deed)} {result}
      </p>
    </>
  );
}
