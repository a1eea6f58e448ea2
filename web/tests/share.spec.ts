import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, model, test } from "./fixture";

test.use({ expectedErrors: /422.*snapshots/ });

async function download(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await file.path());
}

test("take a run away, and load it again", async ({ page, denizen }) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const small = ["city", "--agents", "8", "--ticks", "2"];
  await denizen.cli("run", ...small, "--name", "mine", "--model", model, "--embedder", "lexical");
  await denizen.cli("compare", ...small, "--name", "trial", "--arm", "basic-income", "--replicates", "3");

  await page.goto("/runs/mine/data");
  expect((await download(page, button("Download PDF"))).toString("latin1")).toMatch(/^%PDF-/);
  await page.getByLabel("Report title").fill("For <the> council");
  expect((await download(page, button("Download web page"))).toString()).toContain("For &lt;the&gt; council");
  for (const [format, opening] of Object.entries({ Parquet: /^PAR1/, Excel: /^PK/ })) {
    await page.getByRole("radio", { name: format }).check();
    expect((await download(page, page.getByLabel("Download agents"))).toString("latin1")).toMatch(opening);
  }
  const snapshot = await download(page, page.getByRole("link", { name: "Download snapshot" }));

  await page.goto("/lab/trial");
  expect((await download(page, button("Download web page"))).toString()).toContain("Basic income: simulated effects");
  await page.getByRole("link", { name: "Runs", exact: true }).click();
  const load = async (buffer: Buffer) => {
    await page.getByLabel("Snapshot file").setInputFiles({ name: "mine.denizen", mimeType: "", buffer });
    await page.getByLabel("Load it as").fill("theirs");
    await button("Load").click();
  };
  await load(snapshot.subarray(0, -100));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await load(snapshot);
  await expect(page.getByText(`it would use ${model}`)).toBeVisible();
  await button("Allow").click();
  await expect(button("Allow")).toBeHidden();
  await button("Step").click();
  await expect(page.getByRole("region", { name: "Time", exact: true })).toContainText("Tick 3");
});
