import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { expect, model, test } from "./fixture";

// WebGL is drawn in software here, so the window is small and nothing moves by itself.
test.use({ viewport: { width: 1000, height: 620 }, contextOptions: { reducedMotion: "reduce" } });

test.slow();

const drawn = (page: Page) => expect(page.locator("canvas")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });

const choose = (page: Page, group: string, option: string) =>
  page
    .getByRole("radiogroup", { name: group })
    .getByRole("radio", { name: new RegExp(`^(✓ )?${option}`) })
    .click();

test("start a hamlet, and use every camera and power", async ({ page, denizen }, info) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/");
  await choose(page, "World", "Hamlet");
  await page.getByLabel("Seats").fill("2");
  await page.getByLabel("Towns").fill("Lubbock, TX");
  await page.getByText("More settings").click();
  await page.getByLabel("Name", { exact: true }).fill("eden");
  await page.getByLabel("Start paused").check();
  expect(fetched.join()).not.toMatch(/cesium|Globe/);
  await page.getByRole("button", { name: "Start", exact: true }).click();

  const canvas = page.locator("canvas");
  const pictures: Buffer[] = [];
  const photograph = async (name: string) => {
    await expect(canvas).toHaveAccessibleName(`The ${name} camera`);
    await drawn(page);
    const picture = await page.screenshot({
      path: info.outputPath(`${name}.png`),
      clip: (await canvas.boundingBox()) ?? undefined,
    });
    expect(picture.length, "a blank picture would be far smaller").toBeGreaterThan(25_000);
    pictures.push(picture);
  };
  await photograph("planet");
  await page.getByRole("button", { name: "Lubbock, TX 2 seats" }).click();
  await photograph("city");
  await expect(page.getByText("A generated town")).toBeVisible();

  const side = page.getByRole("complementary", { name: "God console" });
  const use = async (power: string, fill: () => Promise<unknown>) => {
    await choose(page, "Power", power);
    await fill();
    await side.getByRole("button", { name: "Do it" }).click();
    await expect(side.getByRole("status")).toContainText("It takes effect at tick 1");
  };
  await choose(page, "Side panel", "Powers");
  await use("Whisper", () => side.getByLabel("Text").fill("Look under the porch"));
  await use("Rumour", () => side.getByLabel("Text").fill("The <b>bank</b> is closing"));
  await use("Item", () => side.getByRole("combobox", { name: "Item" }).fill("a brass key"));
  await use("Weather", () => side.getByLabel("Kind").selectOption("heat"));
  await use("Change", async () => {
    await side.getByLabel("Name 1").fill("name");
    await side.getByLabel("Value 1").fill("Ada Lantern");
  });
  await canvas.click({ position: { x: 120, y: 330 } });
  await use("Event", () => side.getByLabel("Kind").selectOption("celebration"));
  const [lat, lon] = (await side.getByLabel("Where", { exact: true }).inputValue()).split(" ").map(Number);
  await use("Person", async () => {
    await side.getByLabel("Name 1").fill("name");
    await side.getByLabel("Value 1").fill("Otis Newcomer");
  });
  await use("Move", async () => {});
  await side.getByRole("button", { name: "Step now" }).click();
  await expect(side.getByRole("heading", { name: "Ada Lantern" })).toBeVisible();

  const table = async (name: string) => await denizen.cli("export", "eden", name);
  const [memories, happenings, agents] = await Promise.all(["memories", "happenings", "agents"].map(table));
  expect(memories).toMatch(/Look under the porch[\s\S]*a brass key/);
  expect(happenings).toContain(`${lat},${lon}`);
  expect(agents).toContain("Otis Newcomer");
  expect(await table("events")).toMatch(/action_executed,.*move_person/);
  await choose(page, "Side panel", "News");
  await expect(side).toContainText(/People are out celebrating[\s\S]*Air and Space Museum/);
  await choose(page, "Side panel", "Rumours");
  await expect(side).toContainText("“The <b>bank</b> is closing”");

  await choose(page, "Camera", "Street");
  await photograph("street");
  await choose(page, "Side panel", "Mind");
  await choose(page, "Camera", "Follow");
  await photograph("follow");
  await expect(side.getByRole("region", { name: "What they perceive" })).toContainText("104°F");
  expect(new Set(pictures.map(String)).size).toBe(4);

  await page.getByLabel("Speed").selectOption("100");
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.getByRole("region", { name: "Time" })).toContainText("Tick 96");
  await choose(page, "Side panel", "Rumours");
  await expect(side.getByRole("list", { name: "Carriers" })).toContainText("from");
  await page.getByLabel("Tick on show").fill("0");
  await expect(side).toContainText("No rumour yet");
  await page.getByRole("button", { name: "Fork from here" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Fork and write a scenario" }).click();
  await expect(page.getByText(/forked from/)).toBeAttached();
});

test.describe("with a key for Google's tiles", () => {
  const root = {
    boundingVolume: { sphere: [0, 0, 0, 7e6] },
    geometricError: 0,
    refine: "REPLACE",
    content: { uri: "tile.gltf" },
  };
  const replies: Record<string, object> = {
    "/v1/3dtiles/root.json?key=k": { asset: { version: "1.1" }, geometricError: 1e7, root },
    "/v1/3dtiles/tile.gltf?key=k": {
      asset: { version: "2.0", copyright: "A Surveyor" },
      scene: 0,
      scenes: [{ nodes: [0] }],
      nodes: [{}],
    },
  };
  test.use({
    expectedErrors: /^asked http:\/\/127\.0\.0\.1:\d+\/v1\/3dtiles\//,
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    serverEnv: async ({}, use) => {
      const tiles = createServer(({ url = "" }, response) => {
        response.setHeader("Access-Control-Allow-Origin", "*").end(JSON.stringify(replies[url]));
      });
      await once(tiles.listen(0, "127.0.0.1"), "listening");
      await use({
        GOOGLE_MAPS_API_KEY: "k",
        GOOGLE_TILES_BASE_URL: `http://127.0.0.1:${(tiles.address() as AddressInfo).port}`,
      });
      tiles.close();
    },
  });

  test("follow a model's thoughts over them, and see its slips", async ({ page, denizen }) => {
    await denizen.cli(
      "run",
      "hamlet",
      "--name",
      "keyed",
      "--agents",
      "1",
      "--ticks",
      "1",
      "--model",
      model,
      "--embedder",
      "lexical",
    );
    await page.goto("/runs/keyed/globe?camera=follow");
    await expect(page.getByText("Google Maps")).toBeVisible();
    await expect(page.getByText("A Surveyor")).toBeVisible({ timeout: 60_000 });
    await expect(page.getByRole("region", { name: "On their mind" })).toContainText(/“.+”/);
    await page.getByRole("link", { name: "Slips" }).click();
    await expect(page.getByRole("table", { name: "Slips by model and layer" })).toContainText(model);
  });
});
