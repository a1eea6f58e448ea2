import { expect, test } from "./fixture";

const file = (name: string, content: object) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(content)),
});

const square = (NAME: string, west: number) => ({
  type: "Feature",
  properties: { NAME },
  geometry: {
    type: "Polygon",
    coordinates: [
      [
        [west, 0],
        [west + 0.01, 0],
        [west + 0.01, 0.01],
        [west, 0.01],
        [west, 0],
      ],
    ],
  },
});

test("a real place is fitted, started and drawn with its own borders", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("spinbutton", { name: "Citizens" }).fill("400");
  await page.getByText("Use your own people, or a real place").click();
  await page.getByLabel("Population files and public data").setInputFiles([
    file("zones.geojson", { features: [square("Old Town", 0), square("Quays", 0.01)] }),
    file("tenure.json", [
      ["NAME", "B25003_001E", "B25003_003E"],
      ["Old Town", "1000", "750"],
    ]),
  ]);
  const fit = page.getByRole("table", { name: "Drawn against target" });
  await expect(fit.getByRole("row", { name: /renter/ })).toContainText("75.00%75.00%");
  await expect(page.getByRole("row", { name: /Quays/ })).toContainText("synthetic");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.locator(".borders path")).toHaveCount(2);
  await expect(page.getByText("1 of 2 zones synthetic")).toBeVisible();
});
