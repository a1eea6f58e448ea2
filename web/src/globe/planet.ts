import {
  buildModuleUrl,
  Cartesian3,
  Color,
  Credit,
  CreditDisplay,
  GeographicTilingScheme,
  Globe,
  type JulianDate,
  Matrix3,
  Matrix4,
  Scene,
  Simon1994PlanetaryPositions,
  SkyAtmosphere,
  Transforms,
  UrlTemplateImageryProvider,
} from "@cesium/engine";
import type { Ground } from "./ground";

// What Cesium's own widget uses of a scene. The widget itself would bring every kind of data source with it.
declare module "@cesium/engine" {
  interface Scene {
    pixelRatio: number;
    initializeFrame(): void;
  }
}

// The exact frame needs megabytes of tables, and would move the sun by a third of a degree.
Transforms.computeIcrfToCentralBodyFixedMatrix = Transforms.computeTemeToPseudoFixedMatrix;
CreditDisplay.cesiumCredit = new Credit("CesiumJS", true);

/** With no graphics card, the better way of smoothing edges makes each drawing several times slower. */
function drawsInSoftware() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const renderer = gl?.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|basic render/i.test(renderer);
}

/** A scene of the Earth, lit by the sun, from files that come with the console. It draws only when asked. */
export function planetScene(canvas: HTMLCanvasElement, credits: HTMLElement): Scene {
  // Cesium puts a style element beside its credits, which the page's policy would refuse. It stays behind in this root.
  const creditContainer = document.createElement("div");
  document.createElement("div").attachShadow({ mode: "open" }).append(creditContainer);
  const inSoftware = drawsInSoftware();
  const scene = new Scene({
    canvas,
    creditContainer,
    creditViewport: document.createElement("div"),
    msaaSamples: inSoftware ? 1 : 4,
    scene3DOnly: true,
    requestRenderMode: true,
    maximumRenderTimeChange: 0,
    orderIndependentTranslucency: false,
  });
  credits.replaceChildren(creditContainer);
  scene.backgroundColor = Color.fromCssColorString("#040a14");
  scene.camera.constrainedAxis = Cartesian3.UNIT_Z;
  scene.skyAtmosphere = new SkyAtmosphere();
  scene.postProcessStages.fxaa.enabled = inSoftware;
  scene.fog.enabled = false;
  scene.globe = Object.assign(new Globe(), {
    baseColor: Color.fromCssColorString("#16406b"),
    enableLighting: true,
    showGroundAtmosphere: false,
    lightingFadeOutDistance: 1, // so that night is night from any height
    lightingFadeInDistance: 2,
  });
  scene.imageryLayers.addImageryProvider(
    new UrlTemplateImageryProvider({
      url: `${buildModuleUrl("Earth")}/{z}/{x}/{reverseY}.jpg`,
      tilingScheme: new GeographicTilingScheme(),
      maximumLevel: 2,
      credit: new Credit("Natural Earth", true),
    }),
  );
  return scene;
}

/** The way to the sun from a town, in east, north and up. */
export function sunOver(ground: Ground, time: JulianDate): Cartesian3 {
  const sun = Simon1994PlanetaryPositions.computeSunPositionInEarthInertialFrame(time);
  Matrix3.multiplyByVector(Transforms.computeTemeToPseudoFixedMatrix(time), sun, sun);
  return Cartesian3.normalize(Matrix4.multiplyByPointAsVector(ground.toLocal, sun, sun), sun);
}
