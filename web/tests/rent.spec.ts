import { readFile } from "node:fs/promises";
import { expect, test } from "./fixture";

const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

// Made-up records, in the census's columns.
const records = Array.from(
  { length: 200 },
  (_, i) => `${20 + (i % 7)},${20 + (i % 60)},${1 + (i % 2)},${15_000 + 400 * i}`,
);
const totals = [
  ["NAME", "B25003_001E", "B25003_003E"],
  ["Old Town", "1000", "600"],
  ["Quays", "500", "100"],
];

test.use({ expectedErrors: /status of 422/ });

test("a planner judges a rent cap on a phone, through a restart, and takes away a PDF", async ({ page, denizen }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/lab");
  await page.getByLabel("Every run has").selectOption("housing-shortage");
  await page.getByLabel("Add an arm").selectOption("rent-cap");
  await expect(page.getByText("max increase 3%"), "the arm says what it sets").toBeVisible();
  await page.getByLabel("Citizens").fill("200");
  await page.getByLabel("Ticks of 1 week").fill("40");
  await page.getByLabel("Replicates").fill("12");
  await page.getByText("Use your own people, or a real place").click();
  await page
    .getByLabel("Population files and public data")
    .setInputFiles([
      file("persons.csv", ["PWGTP,AGEP,SEX,PINCP", ...records].join("\n")),
      file("tenure.json", JSON.stringify(totals)),
    ]);
  await expect(page.getByRole("alert").first()).toContainText("has 2 areas");
  await page.getByRole("textbox", { name: "Area" }).fill("old town");
  await expect(page.getByRole("row", { name: /renter/ })).toContainText("60.00%60.00%");

  // The server dies before a replicate is made.
  await page.route("**/play", (route) => route.fulfill({ json: {} }), { times: 1 });
  await page.getByRole("button", { name: "Run the experiment" }).click();
  await expect(page.getByRole("region", { name: "Paused" })).toBeVisible();
  await page.goto("about:blank");
  await denizen.crash();
  await page.goto("/lab/experiment-1");
  await page.getByRole("button", { name: "Resume" }).click();

  await expect(page.getByRole("region", { name: "Effects" })).toContainText("over 12 replicates", { timeout: 90_000 });
  await expect(page.getByText(/^Old Town with 200 citizens/)).toContainText("scaled to 1,000 households");
  const effects = page.getByRole("table", { name: "Effects" });
  await expect(effects.getByRole("row", { name: /Landlord income/ })).toContainText(/a month.*−\$.* ★/);
  await expect(page.getByRole("row", { name: /^Renter about/ })).toContainText(/\+\$\d+\.\d\d ★/);
  const { x, width } = (await effects.boundingBox()) ?? { x: 0, width: Number.NaN };
  expect(x + width).toBeLessThan(390);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download PDF" }).click();
  expect(await readFile(await (await download).path(), "latin1")).toMatch(/^%PDF-/);
});

test("two caps are compared side by side, and a mistake is said beside the button", async ({ page }) => {
  await page.goto("/lab");
  await page.getByLabel("Add an arm").selectOption("rent-cap");
  await page.getByLabel("Add an arm").selectOption("rent-cap");
  await page.getByLabel("Citizens").fill("30");
  await page.getByLabel("Ticks of 1 week").fill("3");
  await page.getByLabel("Replicates").fill("2");
  await page.getByText("max increase 3%").last().click();
  const cap = page.getByRole("textbox", { name: "Max increase" });
  await cap.fill("none");
  await page.getByRole("button", { name: "Run the experiment" }).click();
  await expect(page.getByRole("alert").last()).toBeInViewport();

  await cap.fill("1%");
  await page.getByRole("button", { name: "Run the experiment" }).click();
  await expect(page.getByRole("radio", { name: "rent-cap:max_increase=3%" })).toBeAttached();
  await expect(page.getByRole("radio", { name: "rent-cap:max_increase=1%" })).toBeAttached();
});
