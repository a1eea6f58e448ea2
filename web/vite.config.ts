import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { cesium } from "./cesium.config.ts";

const server = process.env.DENIZEN_URL;

export default defineConfig({
  build: {
    assetsInlineLimit: 0, // the page's security policy allows no data: addresses
    chunkSizeWarningLimit: 3000, // Cesium, which only the globe loads
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
    rolldownOptions: { checks: { moduleLevelDirective: false } }, // "use client" means nothing to a page with no server side
  },
  plugins: [
    cesium(),
    {
      name: "font-licence",
      generateBundle() {
        const source = readFileSync("node_modules/@fontsource/ibm-plex-sans/LICENSE");
        this.emitFile({ type: "asset", fileName: "licence-ibm-plex.txt", source });
      },
    },
  ],
  server: { proxy: server ? { "/api": { target: server, ws: true } } : {} },
});
