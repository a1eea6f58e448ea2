import type { Schema } from "../api/client";
import { CitizenLink } from "../run/CitizenLink";
import { plural, words } from "../ui/format";

interface Following {
  onFollow: (agent: number) => void;
}

export function Case({ person, onFollow }: { person: Schema["Case"] } & Following) {
  return (
    <article className="case" aria-label={person.who}>
      <h3>
        <CitizenLink id={person.agent} name={person.who} />
        {person.change && <span className="tag">{person.change}</span>}
      </h3>
      <ol>
        {person.steps.map(({ tick, decision, befell }) => (
          <li key={befell ? `memory ${befell.id}` : tick}>
            <span className="note mono">tick {tick}</span>
            <div>
              {befell && <Memory memory={befell} onFollow={onFollow} />}
              {decision && <Decision decision={decision} />}
              {decision?.recalled && (
                <details>
                  <summary>Recalled {plural(decision.recalled.length, "memory", "memories")}</summary>
                  <Memories memories={decision.recalled} onFollow={onFollow} />
                </details>
              )}
            </div>
          </li>
        ))}
      </ol>
      {person.left_out > 0 && <p className="note">And {plural(person.left_out, "slighter step")}.</p>}
      {person.steps.length === 0 && (
        <p className="note">The record has no decision or event of theirs in these ticks.</p>
      )}
    </article>
  );
}

function Decision({ decision: { source, did, outcome, why } }: { decision: Schema["TracedDecision"] }) {
  return (
    <p>
      <span className={`tag ${source}`}>{source}</span> {source === "rules" ? words(did) : did}
      {outcome && outcome !== "executed" && !did.includes(outcome) && ` (${outcome})`}
      {why && (
        <span className="note">
          {" "}
          {["rules", "cohort"].includes(source) ? `as they ${why}` : source === "failed" ? why : `thinking “${why}”`}
        </span>
      )}
    </p>
  );
}

function Memories({ memories, onFollow }: { memories: Schema["TracedMemory"][] } & Following) {
  return (
    <ul className="sources">
      {memories.map((memory) => (
        <li key={memory.id}>
          <Memory memory={memory} onFollow={onFollow} />
        </li>
      ))}
    </ul>
  );
}

function Memory({ memory: { text, tick, origin }, onFollow }: { memory: Schema["TracedMemory"] } & Following) {
  const { kind, name = "", agent, who, decision, dialogue, cites } = origin;
  const person = agent !== undefined && (
    <button type="button" className="link" title="Follow them" onClick={() => onFollow(agent)}>
      {who}
    </button>
  );
  const from = {
    mechanics: "the world's mechanics",
    scenario: `the scenario ${name}`,
    operator: `the operator's ${name}`,
    action: (
      <>
        {person}'s {name}
      </>
    ),
    turn: "their own account of a turn",
    dialogue: <>a dialogue with {person}</>,
    reflection: "a reflection on these:",
    job: "a system's thinking",
  }[kind];
  const unquoted = dialogue?.filter((line) => !text.includes(line.text)) ?? [];
  return (
    <>
      <p>{text}</p>
      <p className="note">
        At tick {tick}, from {from}
      </p>
      {(decision || unquoted.length > 0) && (
        <div className="sources">
          {decision && <Decision decision={decision} />}
          {unquoted.map(({ speaker, text }) => (
            <p key={speaker + text}>
              {speaker}: “{text}”
            </p>
          ))}
        </div>
      )}
      {cites && <Memories memories={cites} onFollow={onFollow} />}
    </>
  );
}
