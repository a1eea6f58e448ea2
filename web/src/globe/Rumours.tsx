import type { Schema } from "../api/client";
import { useRun } from "../run/context";
import { Choice } from "../ui/Fields";
import { plural } from "../ui/format";
import { Sparkline } from "../ui/Sparkline";
import { Empty } from "../ui/States";

interface Props {
  rumours: Schema["Rumour"][];
  watched?: Schema["Rumour"];
  watch: (id: number) => void;
  choose: (person: number) => void;
}

const mostListed = 30;

export function Rumours({ rumours, watched, watch, choose }: Props) {
  const { tick } = useRun();
  if (!watched) return <Empty title="No rumour yet">Plant one under Powers, and watch who carries it.</Empty>;
  const { carriers, planted, first_seat, took } = watched;
  const names = new Map(carriers.map(({ id, name }) => [id, name]));
  const stride = Math.ceil((tick - planted + 1) / 60);
  const spread = Array.from(
    { length: Math.floor((tick - planted) / stride) + 2 },
    (_, i) => carriers.filter((carrier) => carrier.tick < planted + i * stride).length,
  );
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
      <p>{first_seat ? `It reached a seat, ${first_seat.name}, in ${took}.` : "It has not reached a seat yet."}</p>
      <ol className="ruled" aria-label="Carriers">
        {carriers
          .slice(-mostListed)
          .reverse()
          .map(({ id, name, from, tick }) => (
            <li key={id}>
              <button type="button" className="link" onClick={() => choose(id)}>
                {name}
              </button>{" "}
              <span className="note">
                {names.has(from) ? `from ${names.get(from)}` : "first"}, at tick {tick}
              </span>
            </li>
          ))}
      </ol>
    </div>
  );
}
