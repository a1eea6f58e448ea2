export type Point = [x: number, y: number];

export const add = (a: Point, b: Point, times = 1): Point => [a[0] + b[0] * times, a[1] + b[1] * times];
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const heading = (angle: number): Point => [Math.cos(angle), Math.sin(angle)];
export const range = (length: number) => Array.from({ length }, (_, i) => i);

const sides = (polygon: Point[]) =>
  polygon.map((corner, i): [Point, Point] => [corner, polygon[(i + 1) % polygon.length] as Point]);

/** Keeps the part of a convex polygon where a linear function is not positive. */
export function cut(polygon: Point[], beyond: (point: Point) => number): Point[] {
  return sides(polygon).flatMap(([a, b]) => {
    const [fromA, fromB] = [beyond(a), beyond(b)];
    const kept = fromA <= 0 ? [a] : [];
    return fromA * fromB < 0 ? [...kept, add(a, add(b, a, -1), fromA / (fromA - fromB))] : kept;
  });
}

const outside = ([a, b]: [Point, Point], p: Point) => (b[1] - a[1]) * (p[0] - a[0]) - (b[0] - a[0]) * (p[1] - a[1]);

/** Keeps the part of a convex polygon inside another, whose corners go by rising angle. */
export const clip = (polygon: Point[], to: Point[]) =>
  sides(to).reduce((kept, side) => cut(kept, (point) => outside(side, point)), polygon);

export const contains = (polygon: Point[], point: Point) => sides(polygon).every((side) => outside(side, point) <= 0);

export const line = (points: Point[]) =>
  points.length ? `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}` : "";

export const outline = (polygon: Point[]) => (polygon.length > 2 ? `${line(polygon)}Z` : "");

/** Draws from 0 to 1, the same for the same seed, so that a city looks the same on every visit. */
export function draws(seed: number) {
  let state = 48_271 * (seed + 1) ** 2;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
