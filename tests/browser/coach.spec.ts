import { readFileSync } from "node:fs";
import { BUILDS, cli } from "../cli/cli.ts";
import { blocksRun, blocksState, loseAtCombo } from "../games/blocks/positions.ts";
import { DESKTOP, expect, GAMES, PHONE, Player, test } from "./player.ts";
import { holdTime } from "./time.ts";

const move = (page) => page.getByRole("slider", { name: "Move" });

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, hurried: true });

  for (const { id, modes } of GAMES) {
    test(`${id}: a game with a hint and an undo in it verifies natively`, async ({
      page,
      player,
    }) => {
      const log = async () => (await player.stored(`run/${id}/${modes[0]}`)).commands;
      await player.begin(id);
      await player.playUntil(async () => (await player.score()) > 0 && (await log()).length > 12);
      await page.keyboard.press("t");
      await expect(page.getByRole("dialog")).toContainText("ranked apart");
      await page.keyboard.press("Enter");
      await expect(page.locator(".stage [role=status]")).toContainText(/hint/i);

      const before = await log();
      await page.keyboard.press("Backspace");
      expect((await log()).length).toBeLessThan(before.length);
      await player.sees("playing");
      await player.playUntil(async () => (await log()).length > before.length);
      await page.keyboard.press("Escape");
      const restart = page.getByRole("dialog").getByRole("button", { name: "Restart" });
      await restart.click();
      const score = await player.score();
      await restart.click();

      await page.reload();
      await player.button("Replays").click();
      await player.button(/latest game.*assisted/).click();
      await player.button("Share").click();
      const file = await player.download("Save as a file");
      expect(cli(BUILDS.native, ["verify", file])).toEqual({
        status: 0,
        stderr: "",
        lines: [score],
      });
    });
  }

  test("a replay from the command line is opened, scrubbed and passed on as a link", async ({
    context,
    page,
    player,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const file = test.info().outputPath("replay.json");
    const bot = ["bot", "balls", "--skill", "greedy", "--max-moves", "30", "--replay", file];
    const [{ score }] = cli(BUILDS.native, bot).lines;
    const pass = await holdTime(page);
    await player.open("#/tenten");
    await player.button("Replays").click();
    await player.upload("Open a replay file", readFileSync(file));
    await expect(page).toHaveURL(/#\/balls$/);
    await expect(move(page)).toHaveValue("0");
    await pass(2.5);
    await expect(move(page)).toHaveValue("2");
    await page.keyboard.press("Space");
    await pass(3);
    await expect(move(page)).toHaveValue("2");
    await move(page).fill("30");
    await expect.poll(() => player.score()).toBe(score);
    await move(page).press("ArrowLeft");
    await expect(move(page)).toHaveValue("29");

    await player.button("Share").click();
    await player.button("Copy link").click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.locator(".hud [data-stat=best]")).toHaveAttribute(
      "data-value",
      String(score),
    );
    await player.button("Stop watching").click();
    await expect(page).toHaveURL(/#\/balls$/);

    await page.goto(`${link.slice(0, -9)}<img src=x>`);
    await expect(page.getByRole("alert")).toContainText("cut short or changed");
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, hurried: true });

  test("the bot is watched at speed, and the saved run waits", async ({ page, player }) => {
    await player.open("#/blocks", blocksRun());
    await player.button("Watch").tap();
    for (let step = 0; step < 3; step++) {
      await player.button(/^Speed/).tap();
    }
    await expect(player.button("Speed: 8×")).toBeVisible();
    await expect.poll(async () => Number(await move(page).inputValue())).toBeGreaterThan(12);
    await player.button("Stop watching").tap();
    await player.button(/^Continue/).tap();
    expect((await blocksState(player)).drops).toBe(9);
  });

  test("the daily challenge makes a streak, a chart and a link for a friend", async ({
    context,
    page,
    player,
  }) => {
    const lose = async (someone) => {
      await someone.sees("playing");
      await loseAtCombo(someone);
    };
    await player.open();
    await page.locator("[data-daily=blocks]").tap();
    await player.button(/^Play/).tap();
    await lose(player);
    const score = await player.score();
    const written = score.toLocaleString("en");
    await player.button("Challenge a friend").tap();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await player.button("Done").tap();
    await player.button("Menu").tap();
    await player.button("Statistics").tap();
    await expect(page.getByRole("row", { name: `Daily 1 0 ${written}` })).toBeVisible();
    await expect(page.getByRole("img", { name: new RegExp(`: ${written}$`) })).toBeVisible();
    await player.open("#/");
    await expect(page.locator("[data-stat=streak]")).toHaveText("Daily streak: 1 day");
    await expect(page.locator("[data-daily=blocks]")).toHaveText("Daily Done · 1 day");

    const friend = new Player(await context.newPage(), player.address);
    await friend.page.goto(link);
    await expect(friend.page.getByText(`Beat ${written} in 70 blocks.`)).toBeVisible();
    await friend.button(/^Play/).tap();
    await lose(friend);
    expect(await friend.score()).toBe(score);
  });
});
