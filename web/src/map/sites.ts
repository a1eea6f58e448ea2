import type { Schema } from "../api/client";
import { distance, type Point, range } from "./geometry";

export type Zone = Pick<Schema["MapZone"], "name" | "description" | "east" | "north" | "radius" | "outline">;

/** A zone in the drawing's units, in which any city is about 900 across and y points south. */
export interface Site {
  name: string;
  centre: Point;
  radius: number;
  kind: "towers" | "works" | "terraces" | "houses";
  /** Its real shape, if a map gave one. */
  rings?: Point[][];
}

/** The power of a point to a site: lowest for the site whose district it is in. */
export const power = (site: Site, point: Point) => distance(site.centre, point) ** 2 - site.radius ** 2;

function kindOf({ name, description, radius }: Zone): Site["kind"] {
  const called = `${name} ${description}`;
  if (/industr|factor|plants|warehouse/i.test(called)) return "works";
  if (/downtown|office|cent(re|er)|business|waterfront/i.test(called)) return "towers";
  return radius > 1500 || /suburb|village|rural/i.test(called) ? "houses" : "terraces";
}

/** Fits the zones that have a place to the drawing. */
export function survey(zones: Zone[]) {
  const placed = zones.filter((zone) => zone.radius > 0);
  const extent = (axis: "east" | "north") => {
    const reached = placed.flatMap(
      (p) =>
        p.outline?.flatMap((ring) => ring?.filter((_, i) => i % 2 === (axis === "east" ? 0 : 1)) ?? []) ?? [
          p[axis] - p.radius,
          p[axis] + p.radius,
        ],
    );
    const [low, high] = [
      reached.reduce((a, b) => Math.min(a, b), Infinity),
      reached.reduce((a, b) => Math.max(a, b), -Infinity),
    ];
    return { middle: (low + high) / 2, size: high - low };
  };
  const [across, up] = [extent("east"), extent("north")];
  const perMetre = 900 / Math.max(across.size, up.size);
  const locate = (east: number, north: number): Point => [
    (east - across.middle) * perMetre,
    (up.middle - north) * perMetre,
  ];
  const corners = (ring: number[]) =>
    range(ring.length >> 1).map((i) => locate(ring[2 * i] ?? 0, ring[2 * i + 1] ?? 0));
  const sites = placed.map(
    (p): Site => ({
      name: p.name,
      centre: locate(p.east, p.north),
      radius: p.radius * perMetre,
      kind: kindOf(p),
      rings: p.outline?.map((ring) => corners(ring ?? [])),
    }),
  );
  return { sites, locate, perMetre, width: across.size * perMetre, height: up.size * perMetre };
}
