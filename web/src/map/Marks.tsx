import { memo } from "react";
import type { Schema } from "../api/client";
import { useCitizen } from "../run/context";
import { measure } from "../ui/format";
import { type MoodName, moodNames, moodOf, moods } from "../ui/Mood";
import type { Point } from "./geometry";
import type { Plan } from "./plan";

export const mostNamed = 40;

interface CitizensProps {
  people: { id: number; name?: string; mood: number; x: number; y: number }[];
  /** The drawing's scale, with which the dots grow a little. */
  room: number;
  still?: boolean;
}

export function Citizens({ people, room, still }: CitizensProps) {
  const [chosen, open] = useCitizen();
  const few = people.length <= mostNamed;
  const size = Math.min(7, Math.max(1.6, Math.sqrt(room) * (few ? 8 : 16 / people.length ** 0.24)));
  // A name goes below its dot, or above if that is taken, or else waits for a closer look.
  const taken = people.map(({ x, y }) => ({ x, y, reach: 28 }));
  const nameAt = (x: number, y: number) => {
    const isFree = (down: number) =>
      !taken.some((other) => Math.abs(other.x - x) < other.reach && Math.abs(other.y - y - down) < 13);
    const down = [size + 12, -size - 12].find(isFree);
    if (down) taken.push({ x, y: y + down, reach: 46 });
    return down;
  };
  return (
    <g className={still ? "still" : undefined}>
      {people
        .toSorted((a, b) => Number(!few && a.id === chosen) - Number(!few && b.id === chosen))
        .map(({ id, name, x, y, ...person }) => {
          const mood = moodOf(person.mood);
          const down = few && !still && nameAt(x, y);
          const label = `${name ?? `Citizen ${id}`}, ${moods[mood].label.toLowerCase()}`;
          return (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button
            <g
              key={id}
              className={id === chosen ? "citizen chosen" : "citizen"}
              style={{ transform: `translate(${x}px, ${y}px)` }}
              role="button"
              aria-label={label}
              aria-hidden={!few || still}
              tabIndex={few && !still ? 0 : undefined}
              onClick={() => open(id)}
              onKeyDown={(event) => (event.key === "Enter" || event.key === " ") && open(id)}
            >
              <title>{label}</title>
              <circle r={size + (few || id === chosen ? 6 : 3)} />
              <path className={mood} d={moods[mood].shape(0, 0, size)} />
              {down && <text y={down + 4}>{name?.split(" ")[0]}</text>}
            </g>
          );
        })}
    </g>
  );
}

/** Everyone, as a halftone: each cell's mark has the area of its count and the shape of its mean mood. */
export const Crowd = memo(function Crowd({ density, plan }: { density: Schema["Density"]; plan: Plan }) {
  const { west, south, cell, column, row, count, mood } = density;
  const most = Math.max(...count);
  const marks: Record<MoodName, string> = { content: "", uneasy: "", distressed: "" };
  count.forEach((people, i) => {
    const [x, y] = plan.locate(west + ((column[i] ?? 0) + 0.5) * cell, south + ((row[i] ?? 0) + 0.5) * cell);
    const r = 0.46 * cell * plan.perMetre * Math.sqrt(people / most);
    const name = moodOf(mood[i] ?? 0);
    marks[name] += moods[name].shape(x, y, r);
  });
  return (
    <g className="crowd">
      {moodNames.map((name) => (
        <path key={name} className={name} d={marks[name]} />
      ))}
    </g>
  );
});

interface LabelsProps {
  map: Schema["Map"];
  plan: Plan;
  toScreen: (point: Point) => Point;
  avoid: { x: number; y: number }[];
}

export function ZoneLabels({ map, plan, toScreen, avoid }: LabelsProps) {
  // On a real map the larger zones are named first, and the rest as zooming makes room.
  const taken: { x: number; y: number; width: number }[] = [];
  const bySize = [...plan.districts].sort((a, b) => b.radius - a.radius);
  return bySize.map(({ name, centre, radius }) => {
    const valued = map.overlay.name !== "mood";
    const value = map.zones.find((zone) => zone.name === name)?.value;
    const width = Math.max(name.length * 7.5 + 16, valued ? 88 : 0);
    const spot = (down: number) => toScreen([centre[0], centre[1] + down * radius]);
    const isClear = ([x, y]: Point) =>
      !avoid.some((p) => Math.abs(p.x - x) < width / 2 + 20 && p.y > y - 44 && p.y < y + (valued ? 48 : 28));
    const [x, y] = plan.real
      ? spot(0)
      : ([-0.45, -0.2, 0.35, 0.6, -0.7, 0.85, 1.2].map(spot).find(isClear) ?? spot(-0.45));
    const crowds = (other: (typeof taken)[number]) =>
      Math.abs(other.x - x) < (other.width + width) / 2 + 40 && Math.abs(other.y - y) < (valued ? 100 : 80);
    if (plan.real && taken.some(crowds)) return null;
    taken.push({ x, y, width });
    return (
      <g key={name} className="zone-label" transform={`translate(${x} ${y - 20})`}>
        <rect x={-width / 2} width={width} height={valued ? 40 : 20} />
        <text y="14">{name}</text>
        {valued && (
          <text y="33" className="value">
            {value == null ? "no data" : measure(value, map.overlay.unit)}
          </text>
        )}
      </g>
    );
  });
}
