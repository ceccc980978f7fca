import { botGames, savedRun } from "../../../scripts/browser.ts";
import { DESKTOP, expect, PHONE, test } from "../../browser/player.ts";

const ball = (value, x, y) => {
  return { value, x, y, vx: 0, vy: 0, spin: 0, angle: 0, landed: true, ticksOver: 0 };
};

/** A saved run, asleep, with these balls and a 16 in the hand. */
function ballsRun(balls) {
  const queue = { current: 16, next: 2, reloadTicks: 0, deal: "1" };
  return savedRun("balls", "classic", {
    ...queue,
    balls,
    loads: [],
    calmTicks: 30,
    score: 100,
    drops: 9,
  });
}

const ballsState = async (player) => (await player.stored("run/balls/classic"))?.state;

/** The newest ball, once there have been this many drops. */
async function dropped(player, drops) {
  await expect.poll(async () => (await ballsState(player)).drops).toBe(drops);
  return (await ballsState(player)).balls.at(-1);
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, hurried: true });

  /** The box fills the width, so a share of one is near enough a share of the other. */
  const across = (share) => [PHONE.viewport.width * share, 500];

  test("a drag drops where it ends, and a reload continues the run", async ({ page, player }) => {
    await player.open();
    await page.getByRole("link", { name: /Crazy 2048 Balls/ }).tap();
    await player.button(/^Play/).tap();
    await player.sees("playing");
    await expect(page.getByText("Drag to aim")).toBeVisible();

    await player.touch("touchStart", across(0.2));
    await player.touch("touchCancel");
    await player.drag(across(0.2), across(0.5), across(0.75));
    expect((await dropped(player, 1)).x).toBeCloseTo(7.9, 0);
    await expect(page.getByText("Drag to aim")).toBeHidden();

    await player.button("Pause").tap();
    await player.sees("paused");
    const paused = await ballsState(player);
    await page.reload();
    await player.sees("start");
    expect(await ballsState(player)).toEqual(paused);
    await player.button(/^Continue/).tap();
    await expect.poll(async () => (await ballsState(player)).calmTicks).toBe(30);
    const [resting] = (await ballsState(player)).balls;
    expect(resting.y).toBeCloseTo(resting.r, 2);
  });

  test("in Combo the Shake button frees a buried ball, once", async ({ player }) => {
    const [{ snapshot }] = botGames("balls", "--mode", "combo", "--max-moves", "1");
    const asleep = { loads: [], calmTicks: 30, reloadTicks: 0 };
    const balls = [ball(4, 0.57, 0.57), ball(128, 1.3, 2.3)];
    await player.open(
      "#/balls",
      savedRun("balls", "combo", { ...snapshot, ...asleep, balls, charge: 30 }),
    );
    await player.chooseMode("Combo");
    await player.begin("balls");
    await player.button("Shake").tap();
    await expect(player.button("Shake")).toBeDisabled();
    await expect.poll(() => player.score()).toBe(4);
  });

  test("a crowded box is played to its end by touch", async ({ page, player }) => {
    // Three rows of the largest balls reach to just under the line.
    const rows = [2.1, 6.3, 10.5].flatMap((y, row) => [
      ball(2048 * 4 ** row, 2.1, y),
      ball(4096 * 4 ** row, 7.9, y),
    ]);
    await player.begin("balls", ballsRun([...rows, ball(1024, 5, 8.4), ball(512, 5, 12.9)]));
    for (let drop = 0; (await player.screen()) === "playing"; drop++) {
      await player.drag(across(0.2 + 0.3 * (drop % 3)));
      await player.frames(10);
    }
    await player.sees("results");
    await expect(page.getByRole("dialog")).toContainText(/The \w+ stayed over the line too long/);
    await player.button("Play again").tap();
    await player.sees("playing");
    expect(await player.score()).toBe(0);
  });
});

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, hurried: true });

  /** The figures are `kWide` in src/games/balls/view/layout.hpp. */
  const over = (player, x) => player.onBoard((x + 2.75) / 15.5, 0.5);

  test("the mouse aims on hover, and a click onto an equal merges", async ({ page, player }) => {
    await player.begin("balls", ballsRun([ball(2, 8, 0.46)]));
    await page.mouse.move(...(await over(player, 2)));
    await page.keyboard.press("Space");
    expect((await dropped(player, 10)).x).toBeCloseTo(2, 1);
    await page.mouse.click(...(await over(player, 8)));
    await expect.poll(() => player.score()).toBe(104);
  });

  test("a held arrow slides the ball to the wall", async ({ page, player }) => {
    await player.begin("balls", ballsRun([]));
    await page.keyboard.down("ArrowLeft");
    await player.frames(90);
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.press("Space");
    expect((await dropped(player, 10)).x).toBeCloseTo(0.82, 2);
  });
});
