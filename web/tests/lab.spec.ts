import { expect, model, test } from "./fixture";

test("set up an experiment and read what it found", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page.getByText("No experiments yet")).toBeVisible();
  await page.getByRole("radio", { name: "City" }).check();
  await page.getByLabel("Citizens").fill("80");
  await page.getByLabel("Ticks of 1 week").fill("2");
  await page.getByLabel("Replicates").fill("6");
  await page.getByLabel("Add an arm").selectOption("tax-reform");
  await expect(page.getByRole("region", { name: "Estimate" })).toContainText("Runs18");
  await page.getByRole("button", { name: "What could it detect?" }).click();
  await expect(page.getByRole("table", { name: "Smallest detectable effects" })).toBeVisible();
  await page.getByLabel("Check robustness").check();
  await page.getByRole("button", { name: "Run the experiment" }).click();

  const row = (table: string, name: RegExp) => page.getByRole("table", { name: table }).getByRole("row", { name });
  await expect(row("Effects", /Income after tax/)).toContainText(/\+\$[\d.]+ ★/, { timeout: 60_000 });
  await expect(row("Winners and losers", /^Middle/)).toContainText(/\+\$[\d.]+ ★/);
  await expect(row("Robustness", /Income after tax/)).toContainText("Holds throughout", { timeout: 90_000 });
  await row("Effects", /Income after tax/)
    .getByRole("button")
    .click();
  await expect(page.getByRole("figure", { name: "Income after tax against the baseline" })).toContainText("placebo");

  await page.getByRole("link", { name: "experiment-1~tax-reform~2" }).click();
  await expect(page.getByRole("navigation", { name: "Views" })).toBeVisible();
});

test("an experiment that reached its cap goes on from the console", async ({ page, denizen }) => {
  const flags = `--name capped --agents 4 --ticks 1 --replicates 3 --model ${model} --embedder lexical --max-calls 5`;
  await expect(denizen.cli("compare", "city", "--arm", "recession", ...flags.split(" "))).rejects.toMatchObject({
    code: 3,
  });
  await page.goto("/lab");
  await page.getByRole("link", { name: "capped" }).click();
  await expect(page.getByText("It reached its cap of 5 model calls.")).toBeVisible();
  await page.getByLabel("Pause after this many calls").fill("0");
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByRole("region", { name: "Effects" })).toContainText("over 3 replicates");
  await expect(page.getByRole("region", { name: "Paused" })).toBeHidden();
});
