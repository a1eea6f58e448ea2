import type { Schema } from "../api/client";
import { CitizenLink } from "../run/CitizenLink";
import { useRun } from "../run/context";
import { capital, sentence } from "../ui/format";

interface Props {
  person: Schema["Inhabitant"];
  /** Their own, if they hold a seat. */
  bubble?: Schema["Bubble"];
}

/** What is on someone's mind: a thought as it arrives from their model, or else their latest turn. */
export function Thought({ person, bubble }: Props) {
  const live = useRun().thoughts.find(({ who }) => who.id === person.id);
  const turn = bubble?.thought;
  const spoken = live?.thought || turn?.thought;
  if (spoken) {
    return (
      <blockquote className="thought">
        “{spoken}” <span className="note">{live ? "Just now" : turn?.date}</span>
      </blockquote>
    );
  }
  let account = person.aim ? `Their aim: ${person.aim}${person.plan ? ` (${person.plan})` : ""}` : "They carry on";
  if (turn?.reason) account = turn.source === "failed" ? `No thought: ${turn.reason}` : `They ${turn.reason}`;
  return (
    <p className="thought">
      {sentence(account)} {turn?.source !== "failed" && <span className="note">By rules</span>}
    </p>
  );
}

export function Person({ person, bubble }: Props) {
  return (
    <section className="stack tight" aria-label="The chosen person">
      <div>
        <h2>
          <CitizenLink id={person.id} name={person.name} />
        </h2>
        <p className="note">
          {person.age}, {person.profession} · {person.seat ? `seat ${person.seat}` : "a townsperson"}
          {bubble && bubble.lives > 1 && `, life ${bubble.lives}`}
          {bubble && ` · ${bubble.mind === "rules" ? "rule mind" : bubble.mind}`} · {person.feeling}
        </p>
      </div>
      <p>
        {person.alive ? sentence(capital(person.activity) + (person.at ? ` at ${person.at}` : "")) : "They have died."}
      </p>
    </section>
  );
}

export function Perception({ person, bubble }: Props) {
  const lines = bubble?.perceives.split("\n").filter(Boolean) ?? [];
  return (
    <>
      <section className="stack tight" aria-label="On their mind">
        <h3>On their mind</h3>
        <Thought person={person} bubble={bubble} />
      </section>
      {lines.length > 0 && (
        <section className="stack tight perception" aria-label="What they perceive">
          <h3>What they perceive</h3>
          {[...new Set(lines)].map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      )}
    </>
  );
}
