import { defineConfig } from "vite";

const server = process.env.DENIZEN_URL ?? "http://127.0.0.1:8080";

export default defineConfig({
  build: {
    assetsInlineLimit: 0, // the page's security policy allows no data: addresses
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: server, ws: true } } },
});
