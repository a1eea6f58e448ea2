import {
  BillboardCollection,
  Color,
  DistanceDisplayCondition,
  Material,
  PointPrimitiveCollection,
  PolylineCollection,
  PrimitiveCollection,
  VerticalOrigin,
} from "@cesium/engine";
import type { Schema } from "../api/client";
import { type Ground, type Point, type Spot, whereAt } from "./ground";
import { circle } from "./town";

/** A town's life at a tick. */
export interface Life {
  tick: number;
  people: Schema["Inhabitant"][];
  events: Schema["WorldEvent"][];
  /** Those who have heard the rumour that is being watched. */
  carriers: Schema["Carrier"][];
  bubble: Spot & { radius: number };
}

const colour = (css: string) => Color.fromCssColorString(css);
const [cyan, amber, coral, violet] = [colour("#4fd6ee"), colour("#ffc15a"), colour("#ff8577"), colour("#d65cff")];
const ink = colour("#071120");

function drawFigure() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 48, height: 128 });
  const pen = canvas.getContext("2d");
  const body = new Path2D(
    "M24 3a10 11 0 100 22 10 11 0 000-22zM15 28q-9 1-10 11l-2 34h7l3-28 1 80h9l1-50 1 50h9l1-80 3 28h7l-2-34q-1-10-10-11z",
  );
  if (pen) Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#071120", lineWidth: 2 });
  pen?.fill(body);
  pen?.stroke(body);
  return canvas;
}

/** Draws people as dots that show through roofs, and near at hand as figures. */
export class Crowd {
  readonly primitives = new PrimitiveCollection();
  private readonly dots: PointPrimitiveCollection = this.primitives.add(new PointPrimitiveCollection());
  private readonly figures: BillboardCollection = this.primitives.add(new BillboardCollection());
  private readonly lines: PolylineCollection = this.primitives.add(new PolylineCollection());
  private readonly figure = drawFigure();
  private people: Schema["Inhabitant"][] = [];
  private places = new Map<number, Point>();

  show({ people, events, carriers, bubble }: Life, ground: Ground, atEyeLevel: boolean) {
    this.people = people;
    for (const collection of [this.dots, this.figures, this.lines]) collection.removeAll();
    const heard = new Map(carriers.map((carrier) => [carrier.id, carrier]));
    for (const person of people) {
      const color = heard.has(person.id) ? violet : person.seat ? cyan : person.trip ? amber : Color.WHITE;
      this.dots.add({
        color,
        outlineColor: ink,
        outlineWidth: 1.5,
        pixelSize: color === Color.WHITE ? 4 : 7,
        disableDepthTestDistance: Infinity,
        distanceDisplayCondition: new DistanceDisplayCondition(0, atEyeLevel ? 150 : 1e5),
      });
      const size = { sizeInMeters: true, width: 0.68, height: 1.8, verticalOrigin: VerticalOrigin.BOTTOM };
      this.figures.add({ position: ground.world([0, 0]), color, ...size }).setImage("figure", this.figure);
    }
    const line = (points: Point[], color: Color, width: number, arch = 0) =>
      this.lines.add({
        positions: points.map((point, i) =>
          ground.world(point, 1 + arch * Math.sin((Math.PI * i) / (points.length - 1))),
        ),
        width,
        material: Material.fromType("Color", { color }),
      });
    if (!atEyeLevel) line(circle(ground.point(bubble), bubble.radius, 96), cyan, 2);
    for (const { where, radius, kind } of events) {
      if (where && radius > 0) line(circle(ground.point(where), radius), kind === "weather" ? Color.WHITE : coral, 3);
    }
    for (const { where, from } of carriers.slice(-300)) {
      const teller = heard.get(from)?.where;
      if (!where || !teller) continue;
      const [[ax, ay], [bx, by]] = [ground.point(teller), ground.point(where)];
      const length = Math.hypot(bx - ax, by - ay);
      const steps = Array.from({ length: 13 }, (_, i): Point => [ax + ((bx - ax) * i) / 12, ay + ((by - ay) * i) / 12]);
      if (length > 1 && length < 4 * bubble.radius) line(steps, violet, 2, length / 6);
    }
  }

  /** Puts everyone where they are at a time. Those who share a spot stand a few steps apart. */
  move(time: number, ground: Ground) {
    this.places.clear();
    this.people.forEach((person, i) => {
      const [east, north] = ground.point(whereAt(person, time));
      const [angle, apart] = [person.id * 2.4, 1 + (person.id % 4) * 0.7];
      const at: Point = [east + apart * Math.sin(angle), north + apart * Math.cos(angle)];
      this.places.set(person.id, at);
      this.dots.get(i).position = ground.world(at, 2.3);
      this.figures.get(i).position = ground.world(at);
    });
  }

  get everyone(): ReadonlyMap<number, Point> {
    return this.places;
  }
}
