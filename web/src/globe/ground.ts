import { Cartesian3, Cartographic, Matrix4, Transforms } from "@cesium/engine";
import type { Schema } from "../api/client";

export type Spot = Schema["Spot"];

/** Metres east and north of a town's centre. */
export type Point = [east: number, north: number];

/** The flat ground of a town: a plane that touches the Earth at its centre. */
export class Ground {
  readonly toWorld: Matrix4;
  readonly toLocal: Matrix4;

  constructor(
    readonly centre: Spot,
    readonly height = 0,
  ) {
    this.toWorld = Transforms.eastNorthUpToFixedFrame(Cartesian3.fromDegrees(centre.lon, centre.lat, height));
    this.toLocal = Matrix4.inverseTransformation(this.toWorld, new Matrix4());
  }

  point({ lon, lat }: Spot): Point {
    const { x, y } = Matrix4.multiplyByPoint(this.toLocal, Cartesian3.fromDegrees(lon, lat), new Cartesian3());
    return [x, y];
  }

  points(path: number[]): Point[] {
    return spotsOf(path).map((spot) => this.point(spot));
  }

  world([east, north]: Point, up = 0): Cartesian3 {
    return Matrix4.multiplyByPoint(this.toWorld, new Cartesian3(east, north, up), new Cartesian3());
  }
}

const spotsOf = (path: number[]): Spot[] => path.flatMap((lon, i) => (i % 2 ? [] : [{ lon, lat: path[i + 1] ?? 0 }]));

export function spotAt(position: Cartesian3): Spot {
  const { longitude, latitude } = Cartographic.fromCartesian(position);
  return { lon: (longitude * 180) / Math.PI, lat: (latitude * 180) / Math.PI };
}

export const metresBetween = (a: Spot, b: Spot) =>
  Cartesian3.distance(Cartesian3.fromDegrees(a.lon, a.lat), Cartesian3.fromDegrees(b.lon, b.lat));

export const pairs = <T>(items: T[]) => items.slice(1).map((item, i) => [items[i], item] as [T, T]);

/** Where someone is at a time, in ticks. Between trips that is where the tick leaves them. */
export function whereAt(person: Schema["Inhabitant"], time: number): Spot {
  const { trip } = person;
  if (!trip || time >= trip.arrive) return person;
  const legs = pairs(spotsOf(trip.route)).map(([from, to]) => ({ from, to, length: metresBetween(from, to) }));
  const share = Math.max(0, (time - trip.depart) / (trip.arrive - trip.depart));
  let left = share * legs.reduce((sum, leg) => sum + leg.length, 0);
  for (const { from, to, length } of legs) {
    const along = left / length;
    if (along < 1) return { lon: from.lon + (to.lon - from.lon) * along, lat: from.lat + (to.lat - from.lat) * along };
    left -= length;
  }
  return person;
}

/** The spot on a street that is nearest to a point, and that street's heading. */
export function kerbside(streets: Point[][], [x, y]: Point) {
  let best = { at: [x, y] as Point, heading: 0, distance: Infinity };
  for (const [[ax, ay], [bx, by]] of streets.flatMap(pairs)) {
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    const at: Point = [ax + dx * along, ay + dy * along];
    const distance = Math.hypot(at[0] - x, at[1] - y);
    if (distance < best.distance) best = { at, heading: Math.atan2(dx, dy), distance };
  }
  return best;
}
