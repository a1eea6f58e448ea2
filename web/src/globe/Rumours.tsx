import { useEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { useRun } from "../run/context";
import { Choice } from "../ui/Fields";
import { count, plural } from "../ui/format";
import { Sparkline } from "../ui/Sparkline";
import { Empty } from "../ui/States";

type Carrier = Schema["Carrier"];

interface Props {
  rumours: Schema["Rumour"][];
  watched?: Schema["Rumour"];
  watch: (id: number) => void;
  chosen: number;
  choose: (carrier: Carrier) => void;
  ask: (person: number) => void;
}

const mostListed = 30;

export function Rumours({ rumours, watched, watch, chosen, choose, ask }: Props) {
  const { tick } = useRun();
  const [all, setAll] = useState(false);
  const way = useRef<HTMLElement>(null);
  useEffect(() => {
    if (chosen >= 0) way.current?.scrollIntoView({ block: "nearest" }); // the name may have been far down the list
  }, [chosen]);
  if (!watched)
    return <Empty title="No rumour yet">Plant one under Powers, then press Play to see who carries it.</Empty>;
  const { carriers, planted, first_seat, took, text } = watched;
  const byId = new Map(carriers.map((carrier) => [carrier.id, carrier]));
  const chain: Carrier[] = [];
  for (let link = byId.get(chosen); link && !chain.includes(link); link = byId.get(link.from)) chain.unshift(link);
  const hearer = chain.at(-1);
  let wording = carriers.some(({ words }) => words !== text)
    ? "Some heard it in other words."
    : "Its words have not changed.";
  if (carriers.length === 1) wording = "Play on: it spreads while people are awake.";
  const stride = Math.ceil((tick - planted + 1) / 60);
  const spread = Array.from(
    { length: Math.floor((tick - planted) / stride) + 2 },
    (_, i) => carriers.filter((carrier) => carrier.tick < planted + i * stride).length,
  );
  const telling = (carrier: Carrier) => {
    const teller = byId.get(carrier.from);
    return (
      <li key={carrier.id}>
        <button type="button" className="link" onClick={() => choose(carrier)}>
          {carrier.name}
        </button>{" "}
        {teller ? `from ${teller.name}` : "heard it first"}
        <p className="note">{carrier.date}</p>
        {carrier.words !== (teller?.words ?? text) && <blockquote className="thought">“{carrier.words}”</blockquote>}
      </li>
    );
  };
  return (
    <div className="stack">
      <Choice
        look="tiles"
        label="Rumour to watch"
        options={rumours
          .slice(-8)
          .reverse()
          .map(({ id, text, carriers }) => ({
            value: id,
            label: `“${text}”`,
            note: `${plural(carriers.length, "person has", "people have")} heard it`,
          }))}
        value={watched.id}
        onChange={watch}
      />
      <Sparkline values={spread} />
      <p>
        {!first_seat && "It has not reached a seat yet. "}
        {first_seat && first_seat.id !== carriers[0]?.id && `It reached a seat, ${first_seat.name}, in ${took}. `}
        {wording}
      </p>
      {hearer && (
        <section ref={way} className="stack tight" aria-label="How it came">
          <h3>How it came to {hearer.name}</h3>
          <ol className="ruled">{chain.map(telling)}</ol>
          <button type="button" onClick={() => ask(hearer.id)}>
            Ask {hearer.name} about it
          </button>
        </section>
      )}
      <section className="stack tight">
        <h3>Who has heard, latest first</h3>
        <ol className="ruled" aria-label="Carriers">
          {carriers
            .slice(all ? 0 : -mostListed)
            .reverse()
            .map(telling)}
        </ol>
        {!all && carriers.length > mostListed && (
          <button type="button" className="small" onClick={() => setAll(true)}>
            Show all {count(carriers.length)}
          </button>
        )}
      </section>
    </div>
  );
}
