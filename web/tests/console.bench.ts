import type { Page } from "@playwright/test";
import { expect, test } from "./fixture";

/** Opens a page with nothing cached, and adds up the bytes that crossed the wire. */
async function weigh(page: Page, address: string, shown: string) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.setCacheDisabled", { cacheDisabled: true });
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await page.goto(address, { waitUntil: "networkidle" });
  await expect(page.getByText(shown).first()).toBeVisible();
  await session.detach();
  return Math.round(bytes / 1000);
}

test("a first view is under 300 kB, with its fonts and data", async ({ page, denizen }) => {
  await denizen.cli("run", "city", "--name", "small", "--ticks", "4");
  const start = await weigh(page, "/", "Start a run");
  const map = await weigh(page, "/runs/small/map", "16 citizens");
  console.log(`first view: Start ${start} kB, Map ${map} kB`);
  expect(Math.max(start, map)).toBeLessThan(300);
});

/** Milliseconds from asking for the page to the frame after its people are drawn. */
async function timeMap(page: Page, run: string, tick: number) {
  await page.goto(`/runs/${run}/map?tick=${tick}`, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(() => document.querySelector(".crowd, .citizen") !== null);
  await drawn.dispose();
  return page.evaluate(
    () => new Promise<number>((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())))),
  );
}

test("the map of 100,000 takes under three times as long as that of 1,000", async ({ page, denizen }) => {
  const ticks = [1, 2, 3, 4, 5]; // each is opened once, so that none comes from a cache of its own
  const times = { "1000": [] as number[], "100000": [] as number[] };
  for (const agents of Object.keys(times))
    await denizen.cli("run", "city", "--name", `n${agents}`, "--agents", agents, "--ticks", "5");
  for (const tick of ticks) {
    for (const [agents, taken] of Object.entries(times)) taken.push(await timeMap(page, `n${agents}`, tick));
  }
  const median = (taken: number[]) => Math.round(taken.toSorted((a, b) => a - b)[2] ?? Number.NaN);
  const [small, large] = [median(times[1000]), median(times[100000])];
  console.log(`map: ${small} ms at 1,000 citizens, ${large} ms at 100,000 (${(large / small).toFixed(2)}×)`);
  expect(large / small).toBeLessThan(3);
});
