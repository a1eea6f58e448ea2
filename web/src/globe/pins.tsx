import type { Schema } from "../api/client";
import { plural, words } from "../ui/format";
import { metresBetween, type Spot } from "./ground";
import type { Pin } from "./StageView";

const mostPins = 40;

export const anchorOf = ({ id, lat, lon }: Schema["Inhabitant"]) => ({ person: id, lat, lon });

export const markPins = (mark?: Spot): Pin[] => (mark ? [{ key: "mark", at: mark, look: "mark", label: "Here" }] : []);

export const eventPins = (events: Schema["WorldEvent"][]): Pin[] =>
  events.flatMap(({ kind, text, where, from }, i) => {
    const [look, label] = kind === "news" ? ["news", text] : ["event", `${words(kind)}: ${text}`];
    return where ? [{ key: `${kind}${from}.${i}`, at: where, look, label }] : [];
  });

/** A pin for each town that has a bubble, the chosen seat's first. */
export function townPins(bubbles: Schema["Bubble"][], chosen: Schema["Bubble"], visit: (seat: number) => void): Pin[] {
  const towns = new Map([[chosen.town, { first: chosen, seats: 0 }]]);
  for (const first of bubbles) {
    const town = towns.get(first.town) ?? { first, seats: 0 };
    towns.set(first.town, { ...town, seats: town.seats + 1 });
  }
  return [...towns].slice(0, mostPins).map(([town, { first, seats }]) => ({
    key: town,
    at: first,
    look: "seat",
    onClick: () => visit(first.seat),
    label: (
      <>
        {town} <small>{plural(seats, "seat")}</small>
      </>
    ),
  }));
}

/** Pins for the chosen person and the seats. */
export function peoplePins(people: Schema["Inhabitant"][], chosen: number, choose: (person: number) => void): Pin[] {
  return [...people.filter(({ id }) => id === chosen), ...people.filter(({ id, seat }) => seat && id !== chosen)]
    .slice(0, mostPins)
    .map((person) => ({
      key: `person${person.id}`,
      at: anchorOf(person),
      look: person.id === chosen ? "seat chosen" : "seat",
      onClick: () => choose(person.id),
      label: (
        <>
          {person.name} <small>{person.activity}</small>
        </>
      ),
    }));
}

/** Signs on the nearest places that are not homes. */
export function placePins(places: Schema["Venue"][], near: Spot, metres: number): Pin[] {
  return places
    .filter((place) => place.kind !== "home" && metresBetween(place, near) < metres)
    .slice(0, 12)
    .map((place) => ({
      key: `place${place.id}`,
      at: place,
      look: place.trouble ? "event" : "place",
      label: place.trouble ? `${place.name}: shut by ${place.trouble}` : place.name,
    }));
}
