import {
  Appearance,
  BoundingSphere,
  Cartesian3,
  type Cartesian4,
  ComponentDatatype,
  CoplanarPolygonGeometry,
  Geometry,
  GeometryAttribute,
  type GeometryAttributes,
  GeometryInstance,
  Primitive,
  VertexFormat,
} from "@cesium/engine";
import type { Schema } from "../api/client";
import { type Ground, type Point, pairs } from "./ground";
import { fragmentShaderSource, surface, vertexShaderSource } from "./shaders";

type Corner = [east: number, north: number, up: number, ...grain: number[]];

const horizon = 150_000;
const walls = [0xc98f6e, 0xdccfb4, 0xb5705a, 0xe6dfd0, 0xbdb6a8, 0xd3b384, 0xa9b4b5];
const shingles = [0xb5654d, 0x7f8894, 0x9a7a5e, 0x6f8a7c];
const widestHouse = 28; // in metres, from corner to corner
const roofs = [0x8d8880, 0xa39c90, 0x94705f, 0x7d8588, 0xb7b1a4];

/** Triangles, in a town's own metres. One mesh draws far faster than an entity for each building. */
class Mesh {
  private positions: number[] = [];
  private paints: number[] = [];
  private grains: number[] = [];

  triangles(corners: Corner[], colour: number, kind: number) {
    for (const [east, north, up, a = 0, b = 0, c = 0, d = 0] of corners) {
      this.positions.push(east, north, up);
      this.paints.push(colour >> 16, (colour >> 8) & 255, colour & 255, kind);
      this.grains.push(a, b, c, d);
    }
  }

  /** Adds a convex face. */
  face([first, ...rest]: Corner[], colour: number, kind: number) {
    if (first) for (const [b, c] of pairs(rest)) this.triangles([first, b, c], colour, kind);
  }

  /** Without solid, later faces simply paint over earlier ones, so that flat layers never flicker. */
  primitive(ground: Ground, sun: Cartesian4, solid: boolean) {
    const attribute = (
      componentDatatype: ComponentDatatype,
      componentsPerAttribute: number,
      values: ArrayLike<number>,
    ) =>
      new GeometryAttribute({
        componentDatatype,
        componentsPerAttribute,
        values: values as number[],
        normalize: values instanceof Uint8Array,
      });
    const attributes = {
      position: attribute(ComponentDatatype.DOUBLE, 3, new Float64Array(this.positions)),
      paint: attribute(ComponentDatatype.UNSIGNED_BYTE, 4, new Uint8Array(this.paints)),
      grain: attribute(ComponentDatatype.FLOAT, 4, new Float32Array(this.grains)),
    };
    const geometry = new Geometry({
      attributes: attributes as Partial<GeometryAttributes> as GeometryAttributes,
      boundingSphere: BoundingSphere.fromVertices(this.positions),
    });
    const renderState = { depthTest: { enabled: solid }, depthMask: solid };
    const appearance = new Appearance({ vertexShaderSource, fragmentShaderSource, translucent: false, renderState });
    appearance.getRenderState = () => renderState;
    return new Primitive({
      geometryInstances: new GeometryInstance({ geometry }),
      appearance: Object.assign(appearance, { uniforms: { u_sun: sun } }),
      modelMatrix: ground.toWorld,
      asynchronous: false,
      allowPicking: false,
      compressVertices: false,
    });
  }
}

export const circle = ([east, north]: Point, radius: number, sides = 48) =>
  Array.from({ length: sides + 1 }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / sides;
    return [east + radius * Math.sin(angle), north + radius * Math.cos(angle)];
  });

function pave(mesh: Mesh, line: Point[], width: number, colour: number, kind: number) {
  const half = width / 2;
  for (const [[ax, ay], [bx, by]] of pairs(line)) {
    const length = Math.hypot(bx - ax, by - ay) || 1;
    const [dx, dy] = [(half * (bx - ax)) / length, (half * (by - ay)) / length];
    const lap = 0.3; // of its half width, which closes the gaps at bends
    const [px, py, qx, qy] = [ax - dx * lap, ay - dy * lap, bx + dx * lap, by + dy * lap];
    const corners: Corner[] = [
      [px - dy, py + dx, 0, 0, half],
      [px + dy, py - dx, 0, 0, -half],
      [qx + dy, qy - dx, 0, length, -half],
      [qx - dy, qy + dx, 0, length, half],
    ];
    mesh.face(corners, colour, kind);
  }
}

function roof(outline: Point[], height: number): Corner[] {
  const positions = outline.map(([east, north]) => new Cartesian3(east, north, height));
  const flat = CoplanarPolygonGeometry.createGeometry(
    CoplanarPolygonGeometry.fromPositions({ positions, vertexFormat: VertexFormat.POSITION_ONLY }),
  );
  const values = flat?.attributes.position?.values ?? [];
  return Array.from(flat?.indices ?? [], (i: number) => [values[3 * i] ?? 0, values[3 * i + 1] ?? 0, height]);
}

function build(mesh: Mesh, { height, outline: path, generated }: Schema["Building"], ground: Ground) {
  const outline = ground.points(path);
  const sides = pairs([...outline, ...outline.slice(0, 1)]);
  const outwards = Math.sign(sides.reduce((area, [[ax, ay], [bx, by]]) => area + ax * by - bx * ay, 0));
  const lot = Math.abs(Math.round((path[0] ?? 0) * 1e6 + (path[1] ?? 0) * 7e6)); // the same from any centre
  for (const [[ax, ay], [bx, by]] of sides) {
    const length = Math.hypot(bx - ax, by - ay) || 1;
    const facing = [(outwards * (by - ay)) / length, (outwards * (ax - bx)) / length];
    const [across, up] = [3 * Math.floor(length / 3), 3.2 * Math.max(1, Math.round(height / 3.2))]; // whole windows
    const corners: Corner[] = [
      [ax, ay, 0, 0, 0, ...facing],
      [bx, by, 0, across, 0, ...facing],
      [bx, by, height, across, up, ...facing],
      [ax, ay, height, 0, up, ...facing],
    ];
    mesh.face(corners, walls[lot % walls.length] ?? 0, surface.wall);
  }
  const colour = roofs[lot % roofs.length] ?? 0;
  const [[ax, ay] = [0, 0], , [cx, cy] = [0, 0]] = outline;
  if (generated && Math.hypot(cx - ax, cy - ay) < widestHouse) {
    const peak: Corner = [(ax + cx) / 2, (ay + cy) / 2, height + 3];
    const shingle = shingles[lot % shingles.length] ?? 0;
    for (const [i, [a, b]] of sides.entries()) {
      mesh.triangles([[...a, height], [...b, height], peak], shingle - 0x0c0c0c * i, surface.flat);
    }
    return;
  }
  if (outline.length > 4) return mesh.triangles(roof(outline, height), colour, surface.flat);
  mesh.face(
    outline.map((point) => [...point, height]),
    colour,
    surface.flat,
  );
}

/** The sky, the land and its streets, and then the buildings. */
export function townPrimitives(town: Schema["Townscape"], ground: Ground, sun: Cartesian4): Primitive[] {
  const [flat, solid] = [new Mesh(), new Mesh()];
  for (const [a, b] of pairs(circle([0, 0], horizon, 16))) {
    const rim: Corner[] = [
      [...a, 0],
      [...b, 0],
    ];
    flat.face([[0, 0, horizon], ...rim], 0, surface.sky);
    flat.face([[0, 0, 0], ...rim], 0x93a173, surface.land);
  }
  const streets = town.streets.map(({ path, width }) => ({ line: ground.points(path), width }));
  for (const { line, width } of streets) pave(flat, line, width + 5, 0xc4bfae, surface.flat);
  for (const { line, width } of streets) pave(flat, line, width, 0x5d6066, width < 6 ? surface.flat : surface.road);
  for (const building of town.buildings) build(solid, building, ground);
  const land = flat.primitive(ground, sun, false);
  return town.buildings.length > 0 ? [land, solid.primitive(ground, sun, true)] : [land];
}
