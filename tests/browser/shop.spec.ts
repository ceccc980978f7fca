import { readCatalogue } from "../../scripts/catalogue-plugin.ts";
import { expect, PHONE, test } from "./player.ts";

test.use(PHONE);

for (const { id } of (await readCatalogue()).games) {
  test(`${id}: a theme is tried on, bought once, and still worn after a reload`, async ({
    page,
    player,
  }) => {
    const sky = () =>
      page.evaluate(() => document.documentElement.style.getPropertyValue("--sky-top"));
    const coins = page.locator("[data-stat=coins]");
    await player.open(`#/${id}`, { wallet: { format: 1, earned: 1000, purchases: {} } });
    await player.sees("start");
    const usual = await sky();

    await player.button(/Themes/).tap();
    await page.getByRole("radio").last().tap();
    await expect(page.getByText("The prize for level 60 of the journey.")).toBeVisible();
    await page.getByRole("radio").nth(2).tap();
    await expect.poll(sky).not.toBe(usual);
    const bought = await sky();
    const price = Number(await player.button(/^Buy/).locator("small").textContent());
    expect(price).toBeGreaterThan(0);
    await player.button(/^Buy/).dblclick();
    await expect(coins).toHaveAttribute("data-value", `${1000 - price}`);

    await page.reload();
    await player.sees("start");
    expect(await sky()).toBe(bought);
    await expect(coins).toHaveAttribute("data-value", `${1000 - price}`);
  });
}
