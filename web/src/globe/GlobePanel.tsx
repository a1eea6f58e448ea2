import { useMemo, useState } from "react";
import { useSearchParams } from "wouter";
import { api, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { Check, Choice, Select } from "../ui/Fields";
import { capital, words } from "../ui/format";
import { useParam, useStored } from "../ui/hooks";
import { Await, Empty, Failure } from "../ui/States";
import { type CameraName, cameras } from "./cameras";
import { metresBetween, type Spot } from "./ground";
import { Perception, Person, Thought } from "./Person";
import { Powers } from "./Powers";
import { anchorOf, eventPins, markPins, peoplePins, placePins, townPins } from "./pins";
import { Rumours } from "./Rumours";
import { StageView } from "./StageView";
import { useTown } from "./useTown";
import "./globe.css";

const sides = ["mind", "powers", "rumours", "news"];

const hints: Record<CameraName, string> = {
  planet: "Drag to turn the Earth. Click a town to go there.",
  city: "Drag to move, scroll to zoom, Ctrl-drag to tilt. Click anyone.",
  street: "Drag to look around. Scroll or use the arrow keys to walk.",
  follow: "Drag to go round them, scroll to zoom.",
};

export default function GlobePanel() {
  const { path, tick } = useRun();
  const [seat] = useParam("seat");
  const query = api.useQuery("get", "/api/v1/runs/{run}/globe", { params: { path, query: { tick } } });
  return (
    <Await query={query}>
      {(globe) => {
        const bubble = globe.bubbles.find((other) => other.seat === Number(seat)) ?? globe.bubbles[0];
        return bubble ? <Console globe={globe} bubble={bubble} /> : <Empty title="Nobody holds a seat at this tick" />;
      }}
    </Await>
  );
}

function Console({ globe, bubble }: { globe: Schema["Globe"]; bubble: Schema["Bubble"] }) {
  const { path, tick } = useRun();
  const [params, setParams] = useSearchParams();
  const go = (changes: Record<string, string | number | null>) => {
    const next = Object.entries({ ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });
    setParams(
      next.flatMap(([key, value]) => (value === null ? [] : [[key, String(value)]])),
      { replace: true },
    );
  };
  const camera = cameras.find((name) => name === params.get("camera")) ?? "planet";
  const side = sides.find((name) => name === params.get("side")) ?? "mind";
  const [mark, setMark] = useState<Spot>();
  const [photographic, setPhotographic] = useStored(localStorage, "google-tiles", true);
  const tileset = api.useQuery("get", "/api/v1/scenery").data?.tileset;
  const rumours = api.useQuery("get", "/api/v1/runs/{run}/rumours", { params: { path, query: { tick } } }).data ?? [];
  const watched = rumours.find(({ id }) => String(id) === params.get("rumour")) ?? rumours.at(-1);
  const { town, locale, error } = useTown(bubble, globe, camera !== "planet");
  const people = locale?.people ?? [];
  const person = people.find(({ id }) => String(id) === params.get("person")) ?? bubble;
  const own = globe.bubbles.find(({ id }) => id === person.id);

  const life = useMemo(() => {
    const { lat, lon } = bubble;
    const carriers = watched?.carriers ?? [];
    return locale && { ...locale, events: globe.events, carriers, bubble: { lat, lon, radius: globe.radius } };
  }, [locale, globe, bubble, watched]);
  const choose = (id: number) => {
    const seat = globe.bubbles.find((other) => other.id === id)?.seat;
    go(seat ? { seat, person: null } : { person: id });
  };
  const visit = ({ id, where = bubble }: Schema["Carrier"]) => {
    const [nearest = bubble] = [...globe.bubbles].sort((a, b) => metresBetween(a, where) - metresBetween(b, where));
    go({ seat: nearest.seat, person: id, camera: camera === "planet" ? "city" : camera });
  };
  const pins =
    camera === "planet"
      ? townPins(globe.bubbles, bubble, (seat) => go({ seat, person: null, camera: "city" }))
      : peoplePins(people, person.id, choose);
  if (side === "powers") pins.unshift(...markPins(mark));
  pins.push(...eventPins(globe.events.filter(({ kind }) => camera === "planet" || kind !== "news")));
  if (camera !== "planet") pins.push(...placePins(locale?.places ?? [], person, camera === "city" ? 900 : 160));

  // The city's camera stays where the user has put it; the others go to whoever is chosen.
  const arrived =
    town && people.some(({ id }) => id === person.id) && metresBetween(town.centre, bubble) < globe.radius;
  const scene = arrived && (camera === "city" ? bubble.town : `${person.id} ${town.centre.lat} ${town.centre.lon}`);
  const shot = camera === "planet" ? `planet ${bubble.seat}` : scene ? `${camera} ${bubble.seat} ${scene}` : "";
  const townsfolk = people
    .filter(({ seat, age, alive }) => !seat && alive && age >= 18)
    .sort((a, b) => metresBetween(a, person) - metresBetween(b, person));
  return (
    <div className="god">
      <h1 className="unseen">Globe</h1>
      <div className="stage">
        <StageView
          {...{ camera, shot, bubble, town, life, pins }}
          subject={anchorOf(person)}
          tileset={photographic ? tileset : undefined}
          onPick={(picked) => (picked.person === undefined ? setMark(picked.spot) : choose(picked.person))}
        />
        <div className="map-tools top">
          <Choice
            label="Camera"
            options={cameras.map((value) => ({ value, label: capital(value) }))}
            value={camera}
            onChange={(camera) => go({ camera })}
          />
          <p className="plate">
            <strong>{bubble.highway ? "On the highway" : bubble.town}</strong> {bubble.weather}
          </p>
        </div>
        <div className="captions">
          {camera === "follow" && <Thought person={person} bubble={own} />}
          <p className="plate note">{hints[camera]}</p>
        </div>
      </div>
      <aside aria-label="God console">
        <Select
          label="Seat"
          options={globe.bubbles.map(({ seat, name, town }) => ({ value: seat, label: `${seat}. ${name}, ${town}` }))}
          value={bubble.seat}
          onChange={(seat) => go({ seat, person: null })}
        />
        {tileset && (
          <Check value={photographic} onChange={setPhotographic}>
            Google's 3D tiles, which show today
          </Check>
        )}
        <Failure error={error} />
        <Person person={person} bubble={own} />
        <Choice
          look="tabs"
          label="Side panel"
          options={sides.map((value) => ({ value, label: capital(value) }))}
          value={side}
          onChange={(side) => go({ side })}
        />
        {side === "mind" && <Perception person={person} bubble={own} />}
        {side === "powers" && (
          <Powers person={person} gossip={townsfolk[0]} mark={mark} clearMark={() => setMark(undefined)} />
        )}
        {side === "rumours" && (
          <Rumours
            {...{ rumours, watched }}
            watch={(rumour) => go({ rumour })}
            chosen={Number(params.get("person") ?? bubble.id)}
            choose={visit}
            ask={(citizen) => go({ citizen, tab: "interview" })}
          />
        )}
        {side === "news" && <News events={globe.events} />}
      </aside>
    </div>
  );
}

function News({ events }: { events: Schema["WorldEvent"][] }) {
  if (events.length === 0) return <Empty title="Nothing in the paper today" />;
  return (
    <ul className="ruled" aria-label="World events">
      {events.map(({ kind, text, credit, from, until, where }) => (
        <li key={`${text}${from}${where?.lat}`}>
          <p>{text}</p>
          <p className="note">{credit ?? `${words(kind)}, of your making, from tick ${from} to ${until - 1}`}</p>
        </li>
      ))}
    </ul>
  );
}
