import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, model, test } from "./fixture";

const clock = (page: Page) => page.getByRole("region", { name: "Time", exact: true });
const button = (page: Page | Locator, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const show = (page: Page, view: string) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name: view }).click();

async function download(page: Page, link: Locator) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFile(await file.path(), "utf8");
}

async function connect(page: Page) {
  await button(page, /^Connect (a model|another)$/).click();
  await page.getByRole("radio", { name: "From a provider" }).check();
  await page.getByLabel("Provider", { exact: true }).selectOption("openai");
  await page.getByLabel("Model name").fill("meter");
  await button(page, "Test with two short calls").click();
  await button(page, `Use ${model}`).click();
}

test("from an empty store to a download", async ({ page, denizen }) => {
  const citizen = page.getByRole("complementary", { name: "Citizen" });

  await test.step("start with a model", async () => {
    await page.goto("/");
    await expect(page.getByText("No runs yet")).toBeVisible();
    await page.getByRole("radio", { name: /^City/ }).check();
    await page.getByRole("radio", { name: "A language model" }).check();
    await expect(button(page, "Start")).toBeDisabled();
    await connect(page);
    await page.getByLabel("Citizens").fill("16");
    await page.getByLabel("Ticks of 1 week").fill("2");
    await expect(page.getByRole("region", { name: "Estimate" })).toContainText(
      /For 16 citizens and 2 ticks. About .* tokens/,
    );
    await page.getByText("More settings").click();
    await page.getByLabel("Name").fill("first");
    await button(page, "Start").click();
    await expect(clock(page)).toContainText("Tick 2 of 2");
    await expect(page.getByText("Finished")).toBeVisible();
    await expect(page.getByRole("list", { name: "Happenings" }).getByText("model").first()).toBeVisible();
  });

  await test.step("inject a scenario", async () => {
    await show(page, "Scenarios");
    await page.getByRole("radio", { name: "Recession" }).check();
    await page.getByLabel("Demand", { exact: true }).fill("-30%");
    expect(await download(page, button(page, "Save as YAML"))).toMatch(/demand: "?-30%/);
    await button(page, "Inject now").click();
    await expect(page.getByText("Recession begins at tick 3")).toBeVisible();
    for (const tick of [3, 4]) {
      await button(page, "Step").click();
      await expect(clock(page)).toContainText(`Tick ${tick}`);
    }
    await expect(page.getByRole("region", { name: "In this run" })).toContainText("in force");
  });

  await test.step("read the prompt behind a decision", async () => {
    await show(page, "Map");
    await button(page, /^Maya Delgado, /).press("Enter");
    await citizen.getByRole("radio", { name: "Decisions" }).check();
    await button(citizen, "Prompt and reply").first().click();
    await expect(page.getByRole("dialog")).toContainText("You are Maya Delgado");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  await test.step("scrub, and interview in the past", async () => {
    const before = await denizen.cli("export", "first", "memories");
    await page.getByLabel("Tick on show").fill("2");
    await expect(clock(page)).toContainText("20 Jan 2025");
    await citizen.getByRole("radio", { name: "Interview" }).check();
    await page.getByLabel("Your question").fill("<b>How</b> is work?");
    await button(page, "Ask").click();
    await expect(citizen).toContainText("Maya at tick 2");
    await page.reload(); // the address holds the tick, the citizen and the tab, and the server holds the thread
    await expect(citizen).toContainText("<b>How</b> is work?");
    await expect(clock(page)).toContainText("20 Jan 2025");
    expect(await denizen.cli("export", "first", "memories")).toBe(before);
    await button(page, "Close the citizen").click();
  });

  await test.step("fork without the recession, and compare", async () => {
    await button(page, "Fork from here").click();
    await page.getByLabel(/^Keep what was done.*Recession/).uncheck();
    await page.getByRole("dialog").getByLabel("Name").fill("spared");
    await button(page, /and compare$/).click();
    await expect(clock(page)).toContainText("Tick 4 of 4");
    await expect(page.getByText("Parts from the baseline at tick 3")).toBeVisible();
    await expect(page.getByRole("table", { name: "Differences" }).getByRole("row", { name: "Output" })).toContainText(
      "+$",
    );
    await button(page, "Step").click();
    await button(page, "Play it to tick 5").click();
    await expect(page.getByText("The difference on 10 Feb 2025")).toBeVisible();
  });

  await test.step("see the pulse and the cost", async () => {
    await page.goto("/runs/first/pulse");
    await button(page, /^Average income/).click();
    await expect(page.getByRole("figure", { name: "Average income over time" })).toContainText("10 Feb 2025");
    await expect(page.getByLabel("Social graph").getByRole("button").first()).toBeVisible();
    await show(page, "Efficiency");
    await expect(page.getByRole("table", { name: "By model" })).toContainText(model);
  });

  await test.step("download what the command line would", async () => {
    await show(page, "Data");
    const csv = await download(page, page.getByRole("link", { name: "Download metrics" }));
    expect(csv).toBe(await denizen.cli("export", "first", "metrics"));
    await page.getByRole("link", { name: "Runs" }).click();
    await expect(page.getByRole("listitem").filter({ hasText: "first" }).getByRole("listitem")).toContainText("spared");
  });
});

test("a rule-minded run of the command line's is steered and given a voice", async ({ page, denizen }) => {
  await denizen.cli("run", "city", "--name", "rules", "--ticks", "1");
  await page.setViewportSize({ width: 820, height: 1100 });
  await page.goto("/runs/rules/scenarios");
  const operator = page.getByRole("region", { name: "Step in directly" });
  await operator.getByLabel("Action").selectOption("change_agent");
  await operator.getByLabel("Agent").fill("walt");
  await page.getByRole("option", { name: "Walt Kowalczyk" }).click();
  await operator.getByLabel("Name 1").fill("age");
  await operator.getByLabel("Value 1").fill("77");
  await button(page, "Do it").click();
  await expect(operator).toContainText("It takes effect at tick 2");
  await button(page, "Step").click();
  await expect(clock(page)).toContainText("Tick 2");

  await show(page, "People");
  await page.getByLabel("Filter").fill("kowal");
  await expect(page.getByRole("row")).toHaveText([/^Name/, /Walt Kowalczyk77/]);
  await button(page, "Walt Kowalczyk").click();
  await page.getByRole("radio", { name: "Interview" }).check();
  await expect(page.getByText("Walt needs a voice")).toBeVisible();
  await connect(page);
  await button(page, "How are you getting on?").click();
  await expect(page.getByText("voiced by a model from their record")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(820);

  await page.goto("/runs/rules/scenarios"); // the model that gave a voice also drafts
  await page.getByRole("radio", { name: "Your own" }).check();
  await page.getByLabel("Your scenario in a sentence").fill("The port closes");
  await button(page, "Draft").click();
  await expect(page.getByLabel("Name", { exact: true })).not.toHaveValue("");
  await page.getByRole("radio", { name: "Eventful" }).click();
  await expect(page.getByText("About 6 a year")).toBeVisible();
});

test("a population file sets the people", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: /^City/ }).check();
  await page.getByText("Use your own people").click();
  const buffer = Buffer.from("name,age,profession,income\nAda One,41,nurse,4100\nBo Two,29,cook,2300\n");
  await page.getByLabel("Population file").setInputFiles({ name: "people.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("region", { name: "Estimate" })).toContainText("For 2 citizens");
  await button(page, "Start").click();
  await expect(button(page, /^Ada One, /)).toBeVisible();
  await button(page, "Pause").click();
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
});

test("a run that reaches its cap says so, and carries on when that is raised", async ({ page }) => {
  const data = { world: "city", name: "capped", ticks: 1, models: [model], embedder: "lexical", max_calls: 5 };
  await page.request.post("/api/v1/runs", { data });
  await page.goto("/runs/capped");
  await button(page, "Play").click();
  await button(page, "Change the model or limits").click();
  await page.getByLabel("Pause after this many calls").fill("500");
  await button(page, "Carry on").click();
  await expect(page.getByText("Finished")).toBeVisible();
});

test.describe("with bad input", () => {
  test.use({ expectedErrors: /status of (404|422)/ });

  test("the page says what is wrong", async ({ page, denizen }) => {
    await page.goto("/runs/typo");
    await expect(page.getByText("There is no run called typo")).toBeVisible();
    await denizen.cli("run", "city", "--name", "typo", "--ticks", "1");
    await page.goto("/runs/typo/scenarios");
    await page.getByRole("radio", { name: "Recession" }).check();
    await page.getByLabel("Demand", { exact: true }).fill("lots");
    await button(page, "Inject now").click();
    await expect(page.getByRole("alert")).toContainText("lots");
  });
});

test.describe("with a read-only token", () => {
  const token = "a-token-for-watching-only";
  test.use({ serverEnv: { DENIZEN_READ_TOKEN: token }, expectedErrors: /status of 401/ });

  test("a colleague can look, but not steer", async ({ page, denizen }) => {
    await denizen.cli("run", "city", "--name", "shown", "--ticks", "2");
    await page.goto("/runs/shown?tick=1");
    await page.getByLabel("Token", { exact: true }).fill(token);
    await button(page, "Sign in").click();
    await expect(clock(page)).toContainText("13 Jan 2025");
    await expect(button(page, "Play")).toBeDisabled();
    await page.getByRole("radio", { name: "Rent" }).check();
    await expect(page.getByLabel(/^Map of/)).toContainText(/Waterfront\$[\d,]+/);

    await page.context().clearCookies();
    await page.goto(`/runs/shown/people?token=${token}`);
    await expect(button(page, "Maya Delgado")).toBeVisible();
    expect(page.url()).not.toContain(token);
  });
});

test.describe("with a slow model", () => {
  test.use({ meterFlags: "-latency 300ms" });

  test("thoughts appear before their tick ends", async ({ page }) => {
    const data = { world: "city", name: "slow", models: [model], embedder: "lexical", concurrency: 1 };
    await page.request.post("/api/v1/runs", { data });
    await page.goto("/runs/slow");
    await button(page, "Play").click();
    await expect(page.getByRole("list", { name: "Arriving thoughts" }).getByRole("listitem").first()).toBeVisible();
    await expect(clock(page)).toContainText("Tick 0");
  });
});

test.describe("when the server is killed", () => {
  test.use({ expectedErrors: /net::ERR_|WebSocket/ });

  test("the page rejoins, and the run plays on", async ({ page, denizen }) => {
    await page.request.post("/api/v1/runs", { data: { world: "city", name: "hardy", ticks: 40 } });
    await page.goto("/runs/hardy");
    await button(page, "Play").click();
    await expect(clock(page)).toContainText(/Tick [2-9]/);
    await denizen.crash();
    await expect(page.getByText("Nothing is lost")).toBeVisible();
    await page.getByLabel("Speed").selectOption("100");
    await button(page, "Play").click();
    await expect(clock(page)).toContainText("Tick 40 of 40");
    expect(JSON.parse(await denizen.cli("replay", "hardy", "--json")).tick).toBe(40);
  });
});
