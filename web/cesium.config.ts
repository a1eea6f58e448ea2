import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Plugin } from "vite";

const engine = "node_modules/@cesium/engine";
const { version } = JSON.parse(readFileSync(`${engine}/package.json`, "utf8"));
const folder = `assets/cesium-${version}`; // the server lets browsers keep assets for good

/** The Earth's surface needs the first three, and Google's tiles the last. */
const workers = [
  "createVerticesFromHeightmap",
  "incrementallyBuildTerrainPicker",
  "transferTypedArrayTest",
  "decodeDraco",
];

/** The few files that Cesium fetches for itself here, by their addresses. */
function files() {
  const found = new Map([
    ["ThirdParty/draco_decoder.wasm", `${engine}/Source/ThirdParty/draco_decoder.wasm`],
    ["LICENSE.md", `${engine}/LICENSE.md`],
  ]);
  const addWorker = (name: string) => {
    const path = `${engine}/Build/Workers/${name}`;
    if (found.has(`Workers/${name}`)) return;
    found.set(`Workers/${name}`, path);
    for (const [chunk] of readFileSync(path, "utf8").matchAll(/\.\/chunk-\w+\.js/g)) addWorker(basename(chunk));
  };
  for (const name of workers) addWorker(`${name}.js`);
  const earth = `${engine}/Source/Assets/Textures/NaturalEarthII`;
  for (const file of readdirSync(earth, { recursive: true, withFileTypes: true })) {
    const path = join(file.parentPath, file.name);
    if (path.endsWith(".jpg")) found.set(`Earth/${relative(earth, path).replaceAll("\\", "/")}`, path);
  }
  return found;
}

export function cesium(): Plugin {
  return {
    name: "cesium",
    config: () => ({
      define: { CESIUM_BASE_URL: JSON.stringify(`/${folder}/`) },
      resolve: {
        alias: [{ find: /^(meshoptimizer|@spz-loader\/core)$/, replacement: resolve("src/globe/undecoded.ts") }],
      },
    }),
    // Cesium's own release builds drop these checks too.
    transform: {
      filter: { id: /@cesium\/engine\/Source\/.*\.js$/ },
      handler: (code) => code.replace(/\/\/>>includeStart\('debug'[\s\S]*?\/\/>>includeEnd\('debug'\);?/g, ""),
    },
    generateBundle() {
      for (const [name, path] of files()) {
        this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source: readFileSync(path) });
      }
    },
    configureServer({ middlewares }) {
      const served = files();
      middlewares.use(`/${folder}`, (request, response, next) => {
        const path = served.get(request.url?.slice(1) ?? "");
        if (!path) return next();
        if (path.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
        response.end(readFileSync(path));
      });
    },
  };
}
