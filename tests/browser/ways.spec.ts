// The ways in and out: links, Back, and the turn of the day.

import { blocksRun } from "../games/blocks/positions.ts";
import { expect, SHORT_PHONE, test } from "./player.ts";

test.use({ ...SHORT_PHONE, timezoneId: "America/Los_Angeles", hurried: true });

const place = (page) => page.evaluate(() => navigation.currentEntry.index);

async function goesBackThrough(player, ...screens) {
  for (const screen of screens) {
    await player.page.goBack();
    await player.sees(screen);
  }
}

test("Back closes a sheet, pauses play, and leaves from home, and adds no entry", async ({
  page,
  player,
}) => {
  await player.begin("blocks", blocksRun());
  await player.button("Settings").tap();
  await goesBackThrough(player, "paused");
  await player.button("Resume").tap();
  await page.evaluate(() => {
    history.pushState = () => console.error("Chromium would skip every entry of ours.");
  });
  await goesBackThrough(player, "paused", "start", "home");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("home is the bottom of the history, after any games and a reload", async ({
  page,
  player,
}) => {
  await player.open();
  for (const game of ["blocks", "tenten"]) {
    await page.locator(`[data-game=${game}]`).tap();
    await player.button(/^Play/).tap();
    if (game === "blocks") {
      await player.button("Pause").tap();
      await player.button("Home").tap();
    } else {
      await page.reload();
      await page.getByRole("link", { name: "Home" }).tap();
    }
    await player.sees("home");
    await expect.poll(() => place(page)).toBe(0);
  }
  await player.button("Settings").tap();
  await goesBackThrough(player, "home");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("Forward returns to a game, and a new address overtakes the way home", async ({
  page,
  player,
}) => {
  await player.open("#/blocks");
  await page.getByRole("link", { name: "Home" }).tap();
  await expect.poll(() => place(page)).toBe(0);
  await page.goForward();
  await player.sees("start");
  await page.evaluate(() => {
    location.hash = "#/";
    location.hash = "#/tenten";
  });
  await player.button(/^Play/).tap();
  await player.sees("playing");
  await expect(page).toHaveURL(/#\/tenten$/);
});

test("an intact link opens whatever has been done to it", async ({ page, player }) => {
  const link = "blocks/challenge/1.00000000deadbeef.1234.d41e16";
  const tails = ["?utm_source=chat", '"', ">", "…", "%20", "%", " 100%!"];
  const mangled = ["%2F", "%252f"].map((slash) => `/${link}`.replaceAll("/", slash));
  const cases = [
    ...[...tails.map((tail) => `/${link}${tail}`), ...mangled].map((hash) => [hash, link]),
    ["/blocks/Daily", "blocks/daily"],
    ["/blocks/%0Adaily", "blocks/daily"],
    ["/Blocks)", "blocks"],
    ["blocks/?utm_source=chat", "blocks"],
  ];
  for (const [hash, tidy] of cases) {
    await player.open(`#${hash}`);
    await expect(page).toHaveURL(`${player.address}#/${tidy}`);
    await expect(page.getByText("Beat 1,234")).toHaveCount(Number(tidy === link));
    await expect(page.getByRole("alert")).toBeEmpty();
  }
  await goesBackThrough(player, "home");
});

test("the daily follows the player's date, and its screen turns at their midnight", async ({
  page,
  player,
}) => {
  // Every test begins at noon in UTC, on day 20,833. Here that is 4 am.
  const days = [[20832, 20833]];
  const played = { format: 2, top: [], recent: [], finished: 2, days };
  await page.clock.install();
  await player.open("#/blocks/daily", { "scores/blocks/daily": played });
  await player.sees("start");
  await page.clock.fastForward("19:30:00");
  await expect(player.button(/^Play/)).toHaveText("Playpractice");
  await page.clock.fastForward("31:00");
  await expect(player.button(/^Play/)).toHaveText("Play");
  await player.button(/^Play/).tap();
  expect((await player.stored("run/blocks/daily")).day).toBe(20834);
});

test("a score past 2^53 is exact", async ({ page, player }) => {
  const top = '[{"run":"1","score":9007199254740993,"date":0,"note":"","milliseconds":0}]';
  await player.begin("blocks", {
    "scores/blocks/classic": `{"format":1,"finished":0,"recent":[],"top":${top}}`,
  });
  const best = page.locator(".hud [data-stat=best]");
  await expect(best).toHaveAttribute("data-value", "9007199254740993");
  await expect(best).toContainText("9,007,199,254,740,993");
});
