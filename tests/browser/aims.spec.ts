// Medals, the calendar, missions and badges.

import { cell } from "../games/blocks/positions.ts";
import { DESKTOP, expect, SHORT_PHONE, test } from "./player.ts";

const medals = (page) => page.locator("[data-stat=medal][aria-busy=false]").last();

test.describe("on a phone", () => {
  test.use({ ...SHORT_PHONE, hurried: true });

  test("a mission leads to its game, and the balance to the badges", async ({ page, player }) => {
    await player.open("", { wallet: { format: 1, earned: 345, purchases: {} } });
    await expect(page.locator("[data-stat=coins]")).toHaveAttribute("data-value", "345");
    await expect(page.locator("#missions button")).toHaveCount(3);
    await expect(player.button(/^Today's missions/)).toBeInViewport({ ratio: 1 });
    await player.button(/^Today's missions/).tap();
    await expect(page.locator(".badges li")).toHaveCount(30);
    const mission = page.getByRole("dialog").locator("[data-mission='1']");
    const [game] = (await mission.locator("small").innerText()).split(" · ");
    await mission.tap();
    await player.sees("start");
    await expect(page.locator(".start h1")).toHaveText(game);
    await page.goBack();
    await player.sees("home");
  });

  test("a daily's medal is shown, won, put on the calendar and shared", async ({
    context,
    page,
    player,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await player.open("#/blocks/daily");
    const [, silver] = (await medals(page).innerText()).match(/Silver: ([\d,]+)/);
    await player.button(/^Play/).tap();
    await expect(page.locator(".hud [data-stat=best]")).toContainText("Bronze");
    await player.isDeliberate();
    await player.drag(await cell(player, 0));

    // The same try, further on, with a row to come and a column full.
    const run = await player.stored("run/blocks/daily");
    Object.assign(run.state, {
      score: Number(silver.replaceAll(",", "")),
      columns: [[4, 8, 4, 8, 4, 8, 16], [], [], [], []],
      current: 2,
      countdown: 1,
    });
    await player.open("#/");
    await player.sees("home");
    await page.evaluate(
      (text) => localStorage.setItem("quintet/run/blocks/daily", text),
      JSON.stringify(run),
    );
    await player.begin("blocks/daily");
    await expect(page.locator(".hud [data-stat=best]")).toContainText("Gold");
    await player.drag(await cell(player, 4));
    await expect(page.getByRole("heading", { name: "Silver medal!" })).toBeVisible();
    await expect(page.locator("[data-stat=nearest]")).toBeVisible();

    await player.button("Challenge a friend").tap();
    await player.button("Copy result").tap();
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(lines[0]).toBe("Quintet · 2048 Blocks Merge · Jan 15, 2027");
    expect(lines).toContain(`🥈 Silver: ${silver}`);
    expect(lines.at(-1)).toContain("#/blocks/challenge/2.");

    await page.reload();
    await player.chooseMode("Daily");
    await player.button("Calendar").tap();
    await expect(player.button("Jan 15, 2027: Silver")).toBeVisible();
  });
});

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, hurried: true });

  test("a day of last month is picked by keys, and is there after a reload", async ({
    page,
    player,
  }) => {
    await player.open("#/tenten/daily");
    await player.button("Calendar").press("Enter");
    await expect(player.button("Jan 15, 2027")).toBeFocused();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft"]) {
      await page.keyboard.press(key);
    }
    await expect(player.button("Dec 31, 2026")).toBeFocused();
    await player.isDeliberate();
    await page.keyboard.press("Enter");
    await expect(player.button(/^Mode/)).toContainText("The daily of Dec 31, 2026, unranked.");
    await player.button(/^Play/).click();
    await player.playUntil(async () => (await player.stored("run/tenten/past")).commands !== "");
    await expect(page.locator("[data-stat=score]")).toContainText("Practice");
    await page.reload();
    await expect(player.button(/^Continue/)).toBeVisible();
    await expect(player.button(/^Mode/)).toContainText("Dec 31, 2026");
    expect(await player.stored("run/tenten/daily")).toBeNull();
  });
});
