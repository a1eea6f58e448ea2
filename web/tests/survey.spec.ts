import { expect, model, test } from "./fixture";

const city = ["run", "city", "--embedder", "lexical"];

test("a survey reads the record, then asks a model", async ({ page, denizen }) => {
  await denizen.cli(...city, "--name", "a", "--agents", "30", "--ticks", "2", "--model", model);
  await page.goto("/runs/a/survey");
  await page.getByRole("radio", { name: "From the record" }).check();
  await page.getByLabel("Read", { exact: true }).selectOption("tenure");
  await page.getByRole("checkbox", { name: "age" }).check();
  await page.getByRole("button", { name: "Ask at tick 2" }).click();
  await expect(page.getByRole("table", { name: "Shares" })).toContainText("Renter");
  await expect(page.getByRole("table", { name: "Age" })).toContainText("Under 30");

  await page.getByRole("radio", { name: "In your own words" }).check();
  await page.getByLabel("Ask", { exact: true }).fill("Should <b>rents</b> be capped?");
  await page.getByLabel("Sample").fill("12");
  await page.getByLabel("Compare with").selectOption("An earlier tick");
  await page.getByRole("button", { name: "Ask at tick 2" }).click();
  const answers = page.getByRole("region", { name: "Should <b>rents</b> be capped?" });
  await expect(answers).toContainText("Asked 12 of 30 people");
  await expect(answers).toContainText("24 model calls");
  await expect(page.getByRole("table", { name: "Responses" }).getByRole("row")).toHaveCount(13);
});

test("a trace goes from a measure to a recalled memory's origin", async ({ page, denizen }) => {
  await denizen.cli(...city, "--name", "a", "--agents", "12", "--ticks", "4", "--model", model);
  await page.goto("/runs/a/trace?metric=sentiment&from=2&to=4");
  await expect(page.getByText("It counts each person's mood.")).toBeVisible();
  const recalled = page.locator("details", { hasText: /Recalled \d+ memor/ }).first();
  await recalled.locator("summary").click();
  await expect(recalled).toContainText(/At tick \d, from /);
  await page.getByRole("table", { name: "Leads" }).getByRole("button").first().click();
  await expect(page.getByText("Following people with the")).toBeVisible();
});

test("a model is scored against an uploaded survey", async ({ page }) => {
  await page.request.post("/api/v1/models/test", { data: { model } });
  const rows = Array.from({ length: 40 }, (_, i) => (i % 4 ? "country,drive" : "town,walk"));
  await page.goto("/validate");
  await page.getByLabel("Survey file").setInputFiles({
    name: "mine.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(["home,commute", ...rows].join("\n")),
  });
  await expect(page.getByText("Your survey: 40 respondents.")).toBeVisible();
  await page.getByLabel("Withhold").selectOption("commute");
  await page.getByLabel("As it was asked").fill("How do you get to work?");
  await page.getByLabel("Model", { exact: true }).selectOption(model);
  await page.getByRole("button", { name: "Score the model" }).click();
  await expect(page.getByRole("row", { name: "The majority answer" })).toContainText("75.0%");
  await expect(page.getByRole("row", { name: "A regression" })).toContainText("100.0%");
});
