import { readFile } from "node:fs/promises";
import { expect, model, test } from "./fixture";

test("compare two feed rankings, and take away a report", async ({ page }) => {
  await page.goto("/lab");
  await page.getByRole("radio", { name: "Social" }).check();
  await expect(page.getByLabel("Citizens"), "the network fills by itself, as on the command line").toHaveValue("");
  await page.getByLabel("Ticks of 1 hour").fill("30");
  await page.getByLabel("Replicates").fill("6");
  await page.getByLabel("Add an arm").selectOption("chronological-feed");
  await expect(page.getByText("In the baseline, ranking is hot.")).toBeVisible();
  await page.getByRole("button", { name: "Run the experiment" }).click();

  await expect(page.getByText("Social with an empty start")).toBeVisible();
  await expect(page.getByText("over 6 replicates")).toBeVisible({ timeout: 60_000 });
  const depth = page.getByRole("table", { name: "Effects" }).getByRole("row", { name: /Cascade depth/ });
  await page.getByLabel("Every measure").check();
  await expect(depth).toContainText(/\+[\d.]+ to \+[\d.]+/);
  await expect(page.getByRole("table", { name: "Winners and losers" })).toHaveCount(0);
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download web page" }).click();
  expect(await readFile(await (await saved).path(), "utf8")).toContain("Cascade depth");
});

test.describe("in 1976", () => {
  // WebGL is drawn in software here, so the window is small.
  test.use({ viewport: { width: 900, height: 560 } });

  test("follow a rumour to someone, and ask them about it", async ({ page, denizen }) => {
    await denizen.cli("run", "hamlet", "--name", "town", "--agents", "1", "--ticks", "1");
    await denizen.cli("intervene", "town", "plant_rumour", "text=The bank is about to fail.");
    await denizen.cli("resume", "town", "--ticks", "24");
    const [{ carriers }] = JSON.parse(await denizen.cli("rumours", "town", "--json"));
    const [first, last] = [carriers[0], carriers.at(-1)];
    await page.addInitScript((name) => sessionStorage.setItem("voice", JSON.stringify(name)), model);

    await page.goto("/runs/town/globe?side=rumours");
    await page.getByRole("list", { name: "Carriers" }).getByRole("button", { name: last.name }).click();
    const way = page.getByRole("region", { name: "How it came" });
    await expect(way.getByRole("listitem").first()).toContainText(`${first.name} heard it first`);
    await expect(way.getByRole("listitem").last()).toContainText(new RegExp(`${last.name} from .+${last.date}`));
    await way.getByRole("button", { name: `Ask ${last.name} about it` }).click();
    await page.getByRole("button", { name: "What have you heard, and who told you?" }).click();
    await expect(page.getByRole("list", { name: "Interview" })).toContainText("told me: “The bank is about to fail.”");
  });
});
