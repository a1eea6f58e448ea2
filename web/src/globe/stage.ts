import {
  Cartesian2,
  Cartesian3,
  Cartesian4,
  Cartographic,
  type Cesium3DTileset,
  IntersectionTests,
  JulianDate,
  Plane,
  PrimitiveCollection,
  type Scene,
  SceneTransforms,
} from "@cesium/engine";
import type { Schema } from "../api/client";
import { type CameraName, Cameras } from "./cameras";
import { Crowd, type Life } from "./crowd";
import { Ground, kerbside, type Point, type Spot, spotAt } from "./ground";
import { planetScene, sunOver } from "./planet";
import { townPrimitives } from "./town";

/** What a label is fixed to: a person, who may be moving, or else a spot. */
export interface Anchor extends Spot {
  person?: number;
}

/** How long it takes to show a tick's trips. */
const tickMilliseconds = 900;

/** The street camera stands in nothing narrower. */
const alleyMetres = 7;

/** All that is drawn with Cesium. React tells it what to show, and lays labels over it. */
export class Stage {
  private readonly scene: Scene;
  private readonly cameras: Cameras;
  private readonly crowd = new Crowd();
  private readonly scenery = new PrimitiveCollection();
  private readonly sun = new Cartesian4();
  private readonly still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private ground = new Ground({ lat: 0, lon: 0 });
  private time = JulianDate.now();
  private streets: Point[][] = [];
  private life?: Life;
  private tiles?: Cesium3DTileset;
  private subject?: Anchor;
  private began = 0;
  private drawn = 0;
  private moving = false;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    credits: HTMLElement,
    /** Called after each drawing, with whether all that it needs has loaded. */
    onDrawn: (whole: boolean) => void,
    onFault: (error: Error) => void,
  ) {
    this.scene = planetScene(canvas, credits);
    this.cameras = new Cameras(this.scene);
    this.scene.primitives.add(this.scenery);
    this.scene.primitives.add(this.crowd.primitives);
    this.scene.postRender.addEventListener(() => onDrawn(!this.scene.globe.show || this.scene.globe.tilesLoaded));
    this.scene.globe.tileLoadProgressEvent.addEventListener((left) => left === 0 && this.redraw());
    this.scene.renderError.addEventListener((_, error) => {
      cancelAnimationFrame(this.frame);
      onFault(error);
    });
    this.frame = requestAnimationFrame(this.draw);
  }

  destroy() {
    cancelAnimationFrame(this.frame);
    this.scene.destroy();
  }

  private draw = (now: number) => {
    this.frame = requestAnimationFrame(this.draw);
    if (!this.subject || !this.fit()) return;
    const seconds = Math.min(now - this.drawn, 100) / 1000;
    this.drawn = now;
    if (this.moving && this.life) {
      const share = this.still ? 1 : Math.min(1, Math.max(0, now - this.began) / tickMilliseconds);
      this.crowd.move(this.life.tick + share, this.ground);
      this.scene.requestRender();
      this.moving = share < 1;
      if (this.cameras.name === "follow") this.cameras.orbit(this.ground, this.pointOf(this.subject), 0);
    }
    if (this.cameras.name === "follow" && !this.still) {
      this.cameras.orbit(this.ground, this.pointOf(this.subject), seconds);
    }
    this.scene.initializeFrame();
    this.scene.render(this.time);
  };

  /** Sizes the drawing to the canvas, and reports whether there is room to draw. */
  private fit() {
    const { canvas, scene } = this;
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.floor(canvas.clientWidth * ratio), Math.floor(canvas.clientHeight * ratio)];
    if (width * height > 0 && (width !== canvas.width || height !== canvas.height)) {
      Object.assign(canvas, { width, height });
      Object.assign(scene.camera.frustum, { aspectRatio: width / height });
      scene.pixelRatio = ratio;
      scene.requestRender();
    }
    return width * height > 0;
  }

  redraw = () => this.scene.requestRender();

  private pointOf = (anchor: Anchor) => this.crowd.everyone.get(anchor.person ?? -1) ?? this.ground.point(anchor);

  private arrange() {
    const inTown = this.cameras.name !== "planet";
    this.scene.globe.show = !inTown;
    if (this.scene.skyAtmosphere) this.scene.skyAtmosphere.show = !inTown || !!this.tiles;
    if (this.tiles) this.tiles.show = inTown;
    this.scenery.show = inTown && !this.tiles;
    this.crowd.primitives.show = inTown;
    Object.assign(this.sun, sunOver(this.ground, this.time));
    if (this.life) {
      this.crowd.show(this.life, this.ground, this.cameras.name === "street");
      this.crowd.move(this.life.tick + (this.moving ? 0 : 1), this.ground);
    }
    this.redraw();
  }

  setSky(utc: string, overcast: boolean) {
    this.time = JulianDate.fromIso8601(utc);
    Object.assign(this.sun, sunOver(this.ground, this.time), { w: overcast ? 0.85 : 0 });
    this.redraw();
  }

  setTown(town: Schema["Townscape"]) {
    this.ground = new Ground(town.centre, this.tiles ? this.ground.height : 0);
    const broad = town.streets.filter(({ width }) => width >= alleyMetres);
    this.streets = (broad.length > 0 ? broad : town.streets).map(({ path }) => this.ground.points(path));
    this.scenery.removeAll();
    for (const primitive of townPrimitives(town, this.ground, this.sun)) this.scenery.add(primitive);
    this.arrange();
  }

  setLife(life: Life) {
    if (life.tick !== this.life?.tick) this.began = performance.now();
    this.life = life;
    this.moving = true;
    this.arrange();
  }

  /** Shows Google's tiles in place of our own town, or with none goes back to it. */
  setTiles(tiles: Cesium3DTileset | undefined) {
    if (this.scene.isDestroyed()) return;
    if (this.tiles) this.scene.primitives.remove(this.tiles);
    this.tiles = tiles && this.scene.primitives.add(tiles);
    const standOn = (height: number | undefined) => {
      if (height === undefined || Math.abs(height - this.ground.height) < 1) return;
      this.ground = new Ground(this.ground.centre, height);
      if (this.subject) this.look(this.cameras.name, this.subject);
    };
    tiles?.tileLoad.addEventListener(this.redraw);
    // Our ground is level, so it takes the height of the street beside the subject.
    tiles?.allTilesLoaded.addEventListener(() => {
      const kerb = this.subject && kerbside(this.streets, this.pointOf(this.subject)).at;
      if (kerb) standOn(tiles.getHeight(Cartographic.fromCartesian(this.ground.world(kerb)), this.scene));
    });
    if (!tiles) standOn(0);
    this.arrange();
  }

  look(camera: CameraName, subject: Anchor) {
    this.subject = subject;
    this.fit();
    const at = this.pointOf(subject);
    if (camera === "planet") this.cameras.planet(subject);
    else if (camera === "street") this.cameras.street(this.ground, this.streets, at);
    else this.cameras[camera](this.ground, at);
    this.arrange();
  }

  walk(step: Parameters<Cameras["walk"]>[1]) {
    if (this.cameras.name === "street") this.cameras.walk(this.ground, step);
  }

  /** Where an anchor is on the canvas, unless it is behind the camera or the Earth. */
  project(anchor: Anchor): Cartesian2 | undefined {
    const { positionWC, directionWC } = this.scene.camera;
    const onPlanet = this.cameras.name === "planet";
    const at = onPlanet ? Cartesian3.fromDegrees(anchor.lon, anchor.lat) : this.ground.world(this.pointOf(anchor), 2.3);
    const ray = Cartesian3.subtract(at, positionWC, new Cartesian3());
    const hidden = onPlanet ? Cartesian3.dot(ray, at) > 0 : Cartesian3.magnitude(ray) > 30_000;
    if (hidden || Cartesian3.dot(ray, directionWC) <= 0) return;
    return SceneTransforms.worldToWindowCoordinates(this.scene, at);
  }

  /** The person at a point of the canvas, or else the spot of ground. */
  pick(x: number, y: number): { person?: number; spot?: Spot } {
    const [pointer, { camera }] = [new Cartesian2(x, y), this.scene];
    if (this.cameras.name === "planet") {
      const hit = camera.pickEllipsoid(pointer);
      return { spot: hit && spotAt(hit) };
    }
    let nearest = { person: -1, pixels: 9 };
    for (const person of this.crowd.everyone.keys()) {
      const at = this.project({ person, ...this.ground.centre });
      const pixels = at ? Cartesian2.distance(at, pointer) : Infinity;
      if (pixels < nearest.pixels) nearest = { person, pixels };
    }
    if (nearest.person >= 0) return { person: nearest.person };
    const [origin, ray] = [this.ground.world([0, 0]), camera.getPickRay(pointer)];
    const up = Cartesian3.subtract(this.ground.world([0, 0], 1), origin, new Cartesian3());
    const hit = ray && IntersectionTests.rayPlane(ray, Plane.fromPointNormal(origin, Cartesian3.normalize(up, up)));
    return { spot: hit && spotAt(hit) };
  }
}
