import { Cartesian3, HeadingPitchRange, Matrix4, type Scene, Transforms } from "@cesium/engine";
import { type Ground, kerbside, type Point, type Spot } from "./ground";

export const cameras = ["planet", "city", "street", "follow"] as const;
export type CameraName = (typeof cameras)[number];

const eyeHeight = 1.7;
const orbitRadiansASecond = 0.08;

/** Places the camera for each view. Cesium's own controls then move it, but for the street's. */
export class Cameras {
  name: CameraName = "planet";
  private eye = { at: [0, 0] as Point, heading: 0, pitch: 0 };

  constructor(private readonly scene: Scene) {}

  private use(name: CameraName, nearest: number, farthest: number) {
    this.name = name;
    this.scene.camera.lookAtTransform(Matrix4.IDENTITY);
    Object.assign(this.scene.screenSpaceCameraController, {
      enableInputs: name !== "street",
      minimumZoomDistance: nearest,
      maximumZoomDistance: farthest,
    });
  }

  planet({ lon, lat }: Spot) {
    this.use("planet", 400_000, 40_000_000);
    const { clientWidth, clientHeight } = this.scene.canvas;
    const height = 8_000_000 * Math.max(1.2, clientWidth / clientHeight); // the field of view is the wider side's
    this.scene.camera.setView({ destination: Cartesian3.fromDegrees(lon, lat, height) });
  }

  city(ground: Ground, over: Point) {
    this.use("city", 20, 12_000);
    this.scene.camera.lookAt(ground.world(over), new HeadingPitchRange(-0.35, -0.6, 850));
    this.scene.camera.lookAtTransform(Matrix4.IDENTITY);
  }

  follow(ground: Ground, at: Point) {
    this.use("follow", 6, 3000);
    this.scene.camera.lookAt(ground.world(at, eyeHeight), new HeadingPitchRange(0.6, -0.5, 85));
  }

  /** Keeps the follow camera's angle and distance as its person moves, and turns it for some seconds. */
  orbit(ground: Ground, at: Point, seconds: number) {
    const { camera } = this.scene;
    camera.lookAtTransform(Transforms.eastNorthUpToFixedFrame(ground.world(at, eyeHeight)), camera.position.clone());
    camera.rotateRight(seconds * orbitRadiansASecond);
  }

  /** Stands in the nearest street, a little way back, with the person ahead. */
  street(ground: Ground, streets: Point[][], person: Point) {
    this.use("street", 1, 10);
    const kerb = kerbside(streets, person);
    const [east, north] = kerb.distance < 200 ? kerb.at : person;
    const back = 20 + Math.min(kerb.distance, 40);
    const standBack = (heading: number) => {
      const wanted: Point = [east - back * Math.sin(heading), north - back * Math.cos(heading)];
      const { at, distance } = kerbside(streets, wanted); // the street may end, or bend
      return { at: distance < 200 ? at : wanted, heading, distance };
    };
    const [one, other] = [standBack(kerb.heading), standBack(kerb.heading + Math.PI)];
    const { at, heading } = other.distance + 1 < one.distance ? other : one;
    const towards = Math.atan2(person[0] - at[0], person[1] - at[1]) - heading;
    this.eye = { at, heading: heading + Math.atan2(Math.sin(towards), Math.cos(towards)) / 2, pitch: 0.08 };
    this.walk(ground, {});
  }

  /** Moves the street camera by metres, and turns it by radians. */
  walk(ground: Ground, { forward = 0, right = 0, up = 0 }) {
    const heading = this.eye.heading + right;
    const pitch = Math.min(1.2, Math.max(-1.2, this.eye.pitch + up));
    const at: Point = [this.eye.at[0] + forward * Math.sin(heading), this.eye.at[1] + forward * Math.cos(heading)];
    this.eye = { at, heading, pitch };
    this.scene.camera.setView({ destination: ground.world(at, eyeHeight), orientation: { heading, pitch, roll: 0 } });
  }
}
