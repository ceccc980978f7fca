// A run outlasts a closed tab, a crash, and a move to another device.

import { readFileSync } from "node:fs";
import { midGame } from "../../scripts/browser.ts";
import { blocksRun } from "../games/blocks/positions.ts";
import { expect, GAMES, PHONE, Player, test } from "./player.ts";
import { holdTime } from "./time.ts";

test.use({ ...PHONE, hurried: true });

for (const { id, modes } of GAMES) {
  test(`${id}: Continue returns to where the tab was closed`, async ({ context, player }) => {
    const key = `run/${id}/${modes[0]}`;
    await player.begin(id);
    await player.playUntil(
      async () => (await player.stored(key)).commands.length > 8 && (await player.score()) > 0,
    );
    // Pausing is what a closing tab does, and here it lets us read what was on the screen.
    await player.page.evaluate(() => window.dispatchEvent(new Event("pagehide")));
    const [score, { state }] = [await player.score(), await player.stored(key)];
    await player.page.close();

    const later = new Player(await context.newPage(), player.address);
    await later.open();
    await later.page.locator(`[data-game=${id}]`, { hasText: "Continue" }).tap();
    await expect(later.button(/^Continue/)).toBeVisible();
    expect((await later.stored(key)).state).toEqual(state);
    // Read in the same task, before a ball that was falling can add to it.
    const resumed = await later.button(/^Continue/).evaluate((button) => {
      button.click();
      return document.querySelector("[data-stat=score]").dataset.value;
    });
    expect(Number(resumed)).toBe(score);
  });
}

test("after a crash, a real-time game is less than a second behind", async ({
  context,
  player,
}) => {
  const saved = (someone) => someone.stored("run/tetra/marathon");
  await player.page.addInitScript(() => {
    window.savedTicks = [];
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      savedTicks.push(...(key.includes("/run/") ? [JSON.parse(text).state.ticks] : []));
      setItem.call(this, key, text);
    };
  });
  await player.begin("tetra");
  await expect.poll(async () => (await saved(player)).state.ticks).toBeGreaterThan(100);
  const { ticks } = (await saved(player)).state;
  // A save falls due after 50 ticks, and is made as the frame ends, which is at most 15 later.
  const all = await player.page.evaluate(() => window.savedTicks);
  expect(Math.max(...all.slice(1).map((each, index) => each - all[index]))).toBeLessThan(65);
  const crashed = player.page.waitForEvent("crash");
  (await context.newCDPSession(player.page)).send("Page.crash").catch(() => undefined);
  await crashed;

  const later = new Player(await context.newPage(), player.address);
  await holdTime(later.page);
  await later.open("#/tetra");
  expect((await saved(later)).state.ticks).toBeGreaterThanOrEqual(ticks);
  await later.button(/^Continue/).tap();
  await later.sees("ready");
});

test("an export is previewed, imported once, and read as UTF-16 too", async ({ page, player }) => {
  const top = [{ run: "2", score: 5, date: 0, note: "<b>é</b>", milliseconds: 0 }];
  const scores = { "scores/blocks/classic": { format: 1, finished: 0, recent: [], top } };
  await player.open("", { ...blocksRun(), ...midGame("balls", "classic"), ...scores });
  await player.button("Settings").tap();
  const file = JSON.parse(readFileSync(await player.download("Export"), "utf8"));
  const edited = `\ufeff${JSON.stringify(file, null, 4).replaceAll("\n", "\r\n")}`;
  await page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("prepared", "yes");
  });
  await page.reload();

  await player.button("Settings").tap();
  await player.upload("Import", Buffer.from(edited.slice(0, -20), "utf16le"));
  await expect(page.getByRole("alert")).toContainText("This file is cut short");
  await player.button("Dismiss").tap();
  await player.upload("Import", Buffer.from(edited, "utf16le"));
  await expect(page.getByRole("dialog")).toContainText("Adds 1 score.Brings 2 games in progress.");
  expect(await player.storage()).toEqual({ prepared: "yes" });
  await player.button("Import").tap();
  await expect(page.locator("[data-game=balls]")).toContainText("Continue");
  await expect(page.getByRole("alert")).toContainText("has been imported");
  await expect(page.getByRole("alert")).toBeEmpty();

  const after = await player.storage();
  await player.button("Settings").tap();
  await player.upload("Import", Buffer.from(edited));
  await expect(page.getByRole("dialog")).toContainText("Nothing to import");
  expect(await player.storage()).toEqual(after);
  await player.open("#/blocks");
  await player.button("Standings").tap();
  await expect(page.getByRole("cell", { name: "<b>é</b>" })).toBeVisible();
});
