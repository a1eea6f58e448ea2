import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: "list",
  forbidOnly: true,
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: execSync("../scripts/chromium.sh", { encoding: "utf8" }).trim(),
      args: ["--disable-gpu", "--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
  projects: [
    { name: "test", testMatch: "*.spec.ts", fullyParallel: true, use: { reducedMotion: "reduce" } },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
});
