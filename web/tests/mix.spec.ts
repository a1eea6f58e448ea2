import { expect, model, test } from "./fixture";

test("read a run's audit, and move a member of a cohort into the focus group", async ({ page, denizen }) => {
  const small = ["city", "--agents", "200", "--ticks", "1", "--focus", "2", "--set", "minds.audit=5"];
  await denizen.cli("run", ...small, "--name", "mixed", "--model", model, "--embedder", "lexical");
  await page.goto("/runs/mixed/efficiency?citizen=150&tab=decisions");
  const mix = page.getByRole("region", { name: "Mix of minds" });
  await expect(mix).toContainText(/Focus group\s*2\s*In cohorts\s*198/);
  await expect(page.getByRole("region", { name: "How far cohorts stray" })).toContainText("match 5 made");

  const drawer = page.getByRole("complementary", { name: "Citizen" });
  await drawer.getByRole("button", { name: "Prompt and reply" }).click();
  await expect(page.getByRole("dialog")).toContainText("The group: people who are");
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await drawer.getByRole("button", { name: "Move into the focus group" }).click();
  await expect(drawer).toContainText("They join the focus group at tick 2");
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await expect(drawer).toContainText("model mind");
  await expect(mix).toContainText(/Focus group\s*3/);
});
