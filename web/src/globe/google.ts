import { Cesium3DTileset } from "@cesium/engine";

/** Loaded only for a user who has given a key. The tiles name their own sources as they are drawn. */
export const photorealisticTiles = (url: string) =>
  Cesium3DTileset.fromUrl(url, { showCreditsOnScreen: true, enableCollision: true });
