import { DESKTOP, expect, PHONE, test } from "../../browser/player.ts";
import { blocksRun, blocksState, cell, comboRun, giveUp } from "./positions.ts";

test.describe("on a phone", () => {
  test.use({ ...PHONE, hurried: true });

  test("a whole game by touch, with each power-up and a reload", async ({ page, player }) => {
    const state = () => blocksState(player);
    await player.open();
    await page.getByRole("link", { name: /2048 Blocks Merge/ }).tap();
    await player.button(/^Play/).tap();
    await player.sees("playing");
    await expect(page.getByText("Drag to aim")).toBeVisible();

    const first = (await state()).current;
    await player.drag(await cell(player, 0), await cell(player, 2), await cell(player, 4));
    await expect.poll(async () => (await state()).columns).toEqual([[], [], [], [], [first]]);
    await expect(page.getByText("Drag to aim")).toBeHidden();

    await player.button(/^Upgrade/).tap();
    await player.drag(await cell(player, 4, 0));
    await expect.poll(async () => (await state()).columns[4]).toEqual([2 * first]);

    await player.button(/^Hammer/).tap();
    await player.drag(await cell(player, 4, 0));
    await expect.poll(async () => (await state()).columns[4]).toEqual([]);

    let now = await state();
    while (now.score === 0 || now.current === now.next) {
      await player.drag(await cell(player, now.drops % 5));
      await expect.poll(async () => (await state()).drops).toBe(now.drops + 1);
      now = await state();
    }
    await player.button(/^Swap/).tap();
    await expect.poll(state).toMatchObject({
      current: now.next,
      next: now.current,
      powerups: { hammer: 1, swap: 1, upgrade: 1 },
    });

    now = await state();
    await page.reload();
    await player.button(/^Continue/).tap();
    await player.sees("playing");
    expect(await state()).toEqual(now);
    expect(await player.score()).toBe(now.score);

    while (now.columns[0].length < 7 || now.columns[0][6] === now.current) {
      await player.drag(await cell(player, 0));
      await expect.poll(async () => (await state()).drops).toBe(now.drops + 1);
      now = await state();
    }
    await giveUp(player);
    await player.sees("results");
    const results = page.getByRole("dialog");
    await expect(results).toContainText(`Column 1 is full, and ${now.current} does not match`);
    await player.button("Standings").tap();
    const topTen = results.getByRole("table", { name: "Top ten" });
    await expect(topTen.locator("[aria-current]")).toContainText(now.score.toLocaleString("en"));
    await expect(results.getByRole("table", { name: "Puzzle IQ" })).toContainText("Next step");
    await expect(results.getByRole("img", { name: /^Your first game/ })).toBeAttached();
    await player.button("Done").tap();

    await player.button("Play again").tap();
    await player.sees("playing");
    expect(await player.score()).toBe(0);
    await expect(page.locator(".hud [data-stat=best]")).toHaveAttribute(
      "data-value",
      `${now.score}`,
    );
  });

  test("with no power-up left the game ends by itself, and shows why", async ({ page, player }) => {
    const powerups = { hammer: 0, swap: 0, upgrade: 0 };
    const columns = [[], [4, 8, 4, 8, 4, 8], [], [], []];
    await player.begin("blocks", blocksRun({ columns, powerups }));
    await player.drag(await cell(player, 1));
    await player.sees(/ending|results/);
    await expect(page.getByText("Column 2 is full, and 16 does not match 2.")).toBeVisible();
    await player.sees("results");
  });
});

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, hurried: true });

  test("the mouse aims on hover and drops on a click", async ({ page, player }) => {
    await player.begin("blocks", blocksRun());
    await page.mouse.move(...(await cell(player, 0)));
    await page.keyboard.press("Space");
    await page.mouse.click(...(await cell(player, 4)), { button: "right" });
    await page.mouse.click(...(await cell(player, 3)));
    expect((await blocksState(player)).columns).toEqual([[16], [], [32], [16], []]);
    expect(await player.score()).toBe(128);
  });

  test("keys alone play from the home page", async ({ page, player }) => {
    await player.open("", blocksRun());
    await page.getByRole("link", { name: /Blocks Merge.*Continue/s }).press("Enter");
    await player.sees("start");
    for (const key of ["Space", "ArrowRight", "Space", "2", "h", "Escape", "Escape"]) {
      await page.keyboard.press(key);
    }
    await player.sees("paused");
    expect((await blocksState(player)).columns).toEqual([[8, 4, 2], [16], [32], [2], []]);
  });

  test("Space drops, and does not press the power-up that was last clicked", async ({ player }) => {
    await player.begin("blocks", blocksRun());
    await player.button(/^Swap/).click();
    await player.page.keyboard.press("Space");
    expect(await blocksState(player)).toMatchObject({ drops: 10, powerups: { swap: 1 } });
  });
});

test("in Combo a special piece is explained once, and the meter climbs", async ({
  page,
  player,
}) => {
  const columns = [[8], [], [], [], []];
  await player.open(
    "#/blocks",
    comboRun({ columns, current: "bomb", combo: { steps: 1, grace: 1 } }),
  );
  await player.chooseMode("Combo");
  await player.begin("blocks");
  const line = page.getByText("A Bomb clears");
  await expect(line).toBeVisible();
  await page.keyboard.press("1");
  await expect(page.locator("[data-stat=combo]")).toHaveAttribute("data-value", "2");
  await page.keyboard.press("2");
  await page.keyboard.press("3");
  await expect(line).toBeHidden();
  expect((await player.stored("settings")).games.blocks.met).toEqual(["blocks.bomb-text"]);
});
