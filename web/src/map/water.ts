import { add, distance, dot, line, outline, type Point, range } from "./geometry";
import { power, type Site } from "./sites";

export interface Water {
  sea: string;
  /** Lines of depth, from the shore outward. */
  soundings: string[];
  river: string;
  piers: string;
  covers: (point: Point) => boolean;
}

export const riverWidth = 13;
const horizon = 2400;
const byTheSea = /water|harbou?r|\bport\b|dock|\bbay\b|beach|coast|quay|marina/i;

/** Puts a sea beside a zone that is named for one, and runs a river to it between the zones. */
export function planWater(sites: Site[]): Water | undefined {
  const port = sites.find((site) => byTheSea.test(site.name));
  if (!port) return undefined;
  const [x, y] = port.centre;
  const seaward: Point = Math.abs(x) >= Math.abs(y) ? [Math.sign(x) || 1, 0] : [0, Math.sign(y)];
  const along: Point = [-seaward[1], seaward[0]];
  const at = (out: number, side: number) => add(add([0, 0], seaward, out), along, side);

  // The shore clears every zone's homes, and bends inland between them.
  const reach = (side: number) =>
    Math.max(
      dot(port.centre, seaward) - 60 + 50 * Math.sin(side / 170),
      ...sites.map(
        (s) => dot(s.centre, seaward) + s.radius + 10 - (side - dot(s.centre, along)) ** 2 / (2.6 * s.radius),
      ),
    );
  const shore = (side: number, blur = 14) =>
    range(9).reduce((sum, i) => sum + reach(side + ((i - 4) * blur) / 4), 0) / 9 + 2.5 * Math.sin(side / 19);
  const coast = (out: number) => steps(8).map((side) => at(shore(side, 14 + out) + out, side));

  const course = riverCourse(sites, along, at).filter((p) => dot(p, seaward) < shore(dot(p, along)) + 24);
  const nearRiver = course.filter((point) => Math.hypot(...point) < 800);
  const piers = sites
    .filter((site) => site === port || site.kind === "works")
    .flatMap((site) => range(5).map((i) => dot(site.centre, along) + (i - 2) * site.radius * 0.22))
    .map((side, i) => {
      const [root, tip] = [shore(side) - 2, shore(side) + 22 + 7 * ((i * 2) % 3)];
      return outline([at(root, side - 3), at(tip, side - 3), at(tip, side + 3), at(root, side + 3)]);
    });
  return {
    sea: outline([...coast(0), at(horizon, horizon), at(horizon, -horizon)]),
    soundings: [12, 30, 56, 92, 140].map((out) => line(coast(out))),
    river: line(course),
    piers: piers.join(""),
    covers: (point) =>
      dot(point, seaward) > shore(dot(point, along)) - 4 || nearRiver.some((p) => distance(p, point) < riverWidth),
  };
}

const steps = (size: number) => range((2 * horizon) / size + 1).map((i) => i * size - horizon);

/** Follows the border between the zones of one bank and those of the other. */
function riverCourse(sites: Site[], along: Point, at: (out: number, side: number) => Point): Point[] {
  const far = sites.filter((site) => dot(site.centre, along) > site.radius / 2);
  const near = sites.filter((site) => !far.includes(site));
  if (far.length === 0 || near.length === 0) return [];
  const nearest = (bank: Site[], point: Point) => Math.min(...bank.map((site) => power(site, point)));
  const outs = steps(8);
  const border = outs.map((out) => {
    let [low, high] = [-400, 400];
    while (high - low > 0.5) {
      const middle = (low + high) / 2;
      if (nearest(near, at(out, middle)) < nearest(far, at(out, middle))) low = middle;
      else high = middle;
    }
    return low;
  });
  return outs.map((out, i) => {
    const around = border.slice(Math.max(0, i - 3), i + 4);
    const meander = Math.min(30, Math.max(2, (Math.abs(out) - 380) / 6)) * Math.sin(out / 46);
    return at(out, around.reduce((sum, side) => sum + side) / around.length + meander);
  });
}
