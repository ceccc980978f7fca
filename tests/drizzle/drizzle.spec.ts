// The unchanged host, built around an engine that holds a game which it has never met.

import { build } from "vite";
import { serveSite } from "../../scripts/browser.ts";
import { siteConfig } from "../../scripts/site.ts";
import { expect, PHONE, Player, test } from "../browser/player.ts";

test.use({ ...PHONE, hurried: true });

test("a new game needs nothing of the host", async ({ page }) => {
  const folder = "build/drizzle-site";
  const sources = { engine: "build/wasm/drizzle", games: "tests", folder };
  await build({ ...(await siteConfig(sources)), configFile: false, logLevel: "warn" });
  const site = await serveSite({ folder });
  const player = new Player(page, site.address);

  await player.open();
  await page.getByRole("link", { name: /Drizzle/ }).tap();
  await player.button("Watch").tap();
  await expect.poll(() => player.score()).toBeGreaterThan(0);
  await player.button("Stop watching").tap();
  await player.button(/^Play/).tap();
  await player.sees("results");
  await expect(page.getByRole("dialog")).toContainText("Soaked.");
  await player.button("Replay").tap();
  await expect(page.getByRole("slider", { name: "Move" })).toHaveValue("3");
  await site.close();
});
