// Stands where Cesium's decoders of two mesh formats would. They compile WebAssembly as soon as they
// are imported, which the page's policy forbids, and nothing that the globe shows is in those formats.
function refuse(): never {
  throw new Error("the globe does not read meshopt or SPZ data");
}

export const MeshoptDecoder = { decodeGltfBuffer: refuse };
export const loadSpz = refuse;
