import { expect, model, test } from "./fixture";

test("the social world starts empty, fills, and takes the operator's post", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: /^Social/ }).check();
  await expect(page.getByRole("radio", { name: "Start empty" })).toBeChecked();
  await page.getByLabel(/^Ticks of/).fill("40");
  await expect(page.getByText("For 40 ticks of a world that starts empty.")).toBeVisible();
  await page.getByText("More settings").click();
  await page.getByLabel("Start paused").check();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.getByText("Nothing has been posted yet")).toBeVisible();

  await page.getByLabel("Your words").fill("Penguins have taken the <b>harbour</b>.");
  await page.getByLabel("Account").fill("Newsdesk");
  await page.getByRole("button", { name: "Post", exact: true }).click();
  await expect(page.getByText("It appears at tick 1.")).toBeVisible();
  await page.getByRole("button", { name: /^Step/ }).click();
  const post = page.getByRole("article", { name: "Post 0" });
  await expect(post).toContainText("Penguins have taken the <b>harbour</b>.");

  await post.getByRole("link", { name: "Thread" }).click();
  await page.getByLabel("Your words").fill("They have gone.");
  await page.getByRole("button", { name: "Post", exact: true }).click();
  await expect(page.getByText("It appears at tick 2.")).toBeVisible();
  await page.getByRole("button", { name: /^Step/ }).click();
  await expect(page.getByRole("list", { name: "Thread" })).toContainText("answered Newsdesk");
  await expect(page.getByLabel("Cascade tree").locator("a")).toHaveCount(2);

  await page.getByRole("link", { name: "Chronicle" }).click();
  await expect(page.getByRole("list", { name: "Master's log" })).toContainText("were filling a new world");
});

test("profiles, groups, search, the network and conduct", async ({ page, denizen }) => {
  await denizen.cli("run", "social", "--name", "a", "--agents", "40", "--ticks", "50", "--scenario", "hostile-bloc@5");
  await page.goto("/runs/a");
  await page.getByRole("list", { name: "Groups" }).getByRole("link").first().click();
  await expect(page.getByText("Only its members")).toBeVisible();
  await page.locator(".ledger").getByRole("link").click();
  await expect(page.getByRole("heading", { name: /^Posts by / })).toBeVisible();

  await page.goto("/runs/a/feed?view=search");
  await page.getByLabel("Look for").fill("immigration");
  await page.getByRole("checkbox", { name: "post" }).check();
  await page.getByLabel("From tick").fill("20");
  await page.getByLabel("To tick").fill("29");
  await page.getByRole("button", { name: "Search", exact: true }).click();
  const hits = page.getByRole("list", { name: "Found" }).getByRole("listitem");
  await expect(hits.first()).toContainText("immigration");
  await expect(hits.filter({ hasNotText: /post tick 2\d / })).toHaveCount(0);

  await page.getByRole("radio", { name: "Conduct" }).check();
  await expect(page.getByRole("table", { name: "By model" })).toContainText("rules");
  await expect(page.getByRole("table", { name: "By persona" })).toContainText("ill");

  const graph = page.getByLabel("Follow graph");
  await page.goto("/runs/a/network?tick=0");
  await expect(graph.locator(".camp-for, .camp-against")).toHaveCount(40);
  await expect(graph.locator("line")).toHaveCount(0);
  await page.goto("/runs/a/network");
  await expect(graph.locator("line.against").first()).toBeAttached();

  await page.getByRole("link", { name: "Chronicle" }).click();
  const note = page.getByRole("list", { name: "Chronicle" }).getByRole("listitem").first();
  await note.getByText(/^Cites/).click();
  await expect(note.getByRole("article").first()).toBeVisible();
});

test("panels follow a world's systems, and a study shows its finding", async ({ page, denizen }) => {
  await denizen.cli(
    "run",
    "city",
    "--with",
    "feed",
    "--name",
    "a",
    "--agents",
    "12",
    "--ticks",
    "2",
    "--embedder",
    "lexical",
    "--model",
    model,
  );
  await denizen.cli("run", "tipping-point", "--name", "b", "--ticks", "1");
  const views = page.getByRole("navigation", { name: "Views" });
  await page.goto("/runs/a/feed");
  await expect(views).toContainText("MapFeedNetworkPulse");
  await page.goto("/runs/b");
  await expect(page.getByRole("region", { name: /committed minority/ })).toContainText("No resultPublished25.0%");
  await expect(views).not.toContainText("Feed");
});
