// The world knows only each zone's centre and radius. Streets, buildings and water are drawn to suit them.
import { add, clip, contains, cut, distance, draws, heading, line, outline, type Point, range } from "./geometry";
import { power, type Site, survey, type Zone } from "./sites";
import { planWater, type Water } from "./water";

interface District extends Site {
  border: string;
  blocks: string;
  buildings: string;
  parks: string;
}

export type Plan = ReturnType<typeof planCity>;

/** For each kind of district: a block's size, its lots across and down, and how much of a lot is built on. */
const grain = {
  towers: { block: [27, 27], lots: [2, 2], built: [0.62, 0.88] },
  works: { block: [52, 34], lots: [2, 1], built: [0.55, 0.86] },
  terraces: { block: [42, 23], lots: [5, 2], built: [0.6, 0.8] },
  houses: { block: [50, 33], lots: [4, 2], built: [0.34, 0.5] },
} as const;
const street = 4;
const avenue = 5;

function borderOf(site: Site, sites: Site[], draw: () => number): Point[] {
  const turn = draw();
  const corners = range(9).map((i) =>
    add(site.centre, heading(turn + ((i + 0.4 * draw()) * 2 * Math.PI) / 9), site.radius * 1.14 + 52),
  );
  return sites
    .filter((other) => other !== site)
    .reduce((kept, other) => {
      const margin = 2 * avenue * distance(site.centre, other.centre);
      return cut(kept, (point) => power(site, point) - power(other, point) + margin);
    }, corners);
}

function planDistrict(site: Site, seed: number, sites: Site[], water?: Water): District {
  const draw = draws(seed);
  const border = borderOf(site, sites, draw);
  const angle = (draw() - 0.5) * 0.9;
  const [across, down] = [heading(angle), heading(angle + Math.PI / 2)];
  const box = (x: number, y: number, width: number, height: number): Point[] => {
    const corner = add(add(site.centre, across, x), down, y);
    const next = add(corner, across, width);
    return [corner, next, add(next, down, height), add(corner, down, height)];
  };

  const { block, lots, built } = grain[site.kind];
  const [width, height] = [block[0] - street, block[1] - street];
  const [lotWidth, lotHeight] = [(width - 2) / lots[0], (height - 2) / lots[1]];
  const along = (size: number) => {
    const half = Math.ceil((site.radius * 1.14 + 52) / size);
    return range(2 * half).map((i) => (i - half) * size + street / 2);
  };
  const share = () => built[0] + draw() * (built[1] - built[0]);
  const district = { ...site, border: outline(border), blocks: "", buildings: "", parks: "" };
  for (const x of along(block[0])) {
    for (const y of along(block[1])) {
      const shape = clip(box(x, y, width, height), border);
      if (shape.length < 3) continue;
      if (draw() < 0.06) {
        district.parks += outline(shape);
        continue;
      }
      district.blocks += outline(shape);
      const wet = shape.some((corner) => water?.covers(corner));
      const outskirts = Math.max(0, Math.hypot(x, y) / site.radius - 1); // building thins out beyond the homes
      for (const lot of range(lots[0] * lots[1])) {
        const [w, h] = [lotWidth * share(), lotHeight * share()];
        const left = x + 1 + (lot % lots[0]) * lotWidth + (lotWidth - w) / 2;
        const top = y + 1 + Math.floor(lot / lots[0]) * lotHeight + (lotHeight - h) / 2;
        const building = box(left, top, w, h);
        const fits = building.every((corner) => contains(border, corner) && !(wet && water?.covers(corner)));
        if (fits && draw() > 0.06 + outskirts * 0.7) district.buildings += outline(building);
      }
    }
  }
  return district;
}

/** Joins neighbouring zones, and leads a road out of town from each one that faces dry land. */
function planRoads(sites: Site[], water?: Water): string {
  const between = sites.flatMap((a, i) =>
    sites.slice(0, i).flatMap((b) => {
      const apart = distance(a.centre, b.centre);
      const bypassed = sites.some(
        (c) => Math.max(distance(a.centre, c.centre), distance(b.centre, c.centre)) < 0.8 * apart,
      );
      return bypassed ? [] : [line([a.centre, b.centre])];
    }),
  );
  const outward = sites.flatMap(({ centre, radius }) => {
    const angle = Math.atan2(centre[1], centre[0]);
    const bend = add(centre, heading(angle), radius + 90);
    const end = add(bend, heading(angle + 0.25 * Math.sign(centre[1])), 2400);
    return Math.hypot(...centre) < radius || water?.covers(end) ? [] : [line([centre, bend, end])];
  });
  return [...between, ...outward].join("");
}

/** Contour lines for the country around the city. */
function planHills(): string {
  const draw = draws(7);
  return range(7)
    .flatMap((hill) => {
      const top = add([0, 0], heading(0.42 + (hill * 2 * Math.PI) / 7), 640 + 60 * draw());
      const [lean, fold] = [6 * draw(), 6 * draw()];
      const ring = (radius: number) =>
        range(60).map((i) => {
          const angle = (i * Math.PI) / 30;
          const wobble = 0.16 * Math.sin(2 * angle + lean) + 0.09 * Math.sin(3 * angle + fold + radius / 90);
          return add(top, heading(angle), radius * (1 + wobble));
        });
      return range(8).map((level) => outline(ring(22 + 28 * level)));
    })
    .join("");
}

export function planCity(zones: Zone[]) {
  const { sites, ...frame } = survey(zones);
  // A real place gets its own borders, and no made-up streets or water.
  if (sites.every(({ rings }) => rings)) {
    const districts = sites.map(
      (site): District => ({
        ...site,
        border: site.rings?.map(outline).join("") ?? "",
        blocks: "",
        buildings: "",
        parks: "",
      }),
    );
    return { ...frame, real: true, water: undefined, districts, hills: "", roads: "" };
  }
  const water = planWater(sites);
  const districts = sites.map((site, i) => planDistrict(site, i, sites, water));
  return { ...frame, real: false, water, districts, hills: planHills(), roads: planRoads(sites, water) };
}
