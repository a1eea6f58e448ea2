import { expect, test } from "./fixture";

test("back up, delete a parent, reclaim and restore", async ({ page, denizen }) => {
  await denizen.cli("run", "city", "--name", "parent", "--agents", "20", "--ticks", "3");
  await denizen.cli("fork", "parent", "--at", "2", "--name", "child");
  await page.goto("/storage");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Back up" }).click();
  const backup = await (await download).path();

  const remove = async (name: string) => {
    await page.getByRole("button", { name: `Delete ${name}` }).click();
    await page.getByRole("button", { name: "Delete for good" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("link", { name })).toBeHidden();
  };
  await remove("parent");
  await page.getByRole("button", { name: "Reclaim space" }).click();
  await expect(page.getByText(/and now takes/)).toBeVisible();
  await denizen.cli("replay", "child");
  await remove("child");

  await page.getByLabel("Backup to restore").setInputFiles(backup);
  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await expect(page.getByText("Restored 2 runs and 0 experiments.")).toBeVisible();
  await page.getByRole("link", { name: "parent" }).click();
  await expect(page.getByRole("navigation", { name: "Views" })).toBeVisible();
});
