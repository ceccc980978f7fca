import { savedRun } from "../../../scripts/browser.ts";
import { DESKTOP, expect, PHONE, test } from "../../browser/player.ts";

/** A saved run with red in the cannon and green to come. */
function bubblesRun(position) {
  const counts = { misses: 0, drops: 0, round: 1, score: 100, shots: 9, deal: "1" };
  return savedRun("bubbles", "classic", { current: "R", next: "G", ...counts, ...position });
}

const saved = async (player) => (await player.stored("run/bubbles/classic"))?.state;

/** A point from the cannon's pivot. The figures are `bounds_under` in the view's layout.hpp. */
const at = (player, x, y) => player.onBoard(0.5 + x / 11.84, (16.16 - y) / 18.52);

test.describe("on a phone", () => {
  test.use({ ...PHONE, hurried: true });

  test("a drag banks off the wall and cuts a cluster loose", async ({ player }) => {
    const rows = ["G....RR....", ".....Y....", ".....YCC..."];
    await player.begin("bubbles", bubblesRun({ rows }));
    // Ending below the cannon calls a shot off.
    await player.drag(await at(player, 0, 6), await at(player, 3, -1.5));
    await player.drag(await at(player, 0, 6), await at(player, 5, 9.7));
    await expect.poll(() => player.score()).toBe(100 + 30 + 200);
    expect(await saved(player)).toMatchObject({ rows: ["G.........."], shots: 10 });
  });

  test("a tap swaps, and the fifth miss lowers the ceiling", async ({ page, player }) => {
    await player.begin("bubbles", bubblesRun({ rows: ["G.........R"], misses: 4 }));
    await expect(page.getByText("One more miss")).toBeVisible();
    await player.drag(await at(player, -2.75, -1.45));
    await player.drag(await at(player, 0, 8));
    await expect(page.getByText("Ceiling in: 5 misses")).toBeAttached();
    expect(await saved(player)).toMatchObject({ rows: ["G....G....R"], misses: 0, drops: 1 });
  });

  test("a new game is played to its end by touch", async ({ page, player }) => {
    await player.open();
    await page.getByRole("link", { name: /Smarty Bubbles/ }).tap();
    await player.button(/^Play/).tap();
    await player.sees("playing");
    await expect(page.getByText("Drag to aim")).toBeVisible();
    const straightUp = await at(player, 0, 3);
    while ((await player.screen()) === "playing") {
      await player.drag(straightUp);
    }
    await player.sees("results");
    await expect(page.getByRole("dialog")).toContainText("The bubbles crossed the line");
    await player.button("Play again").tap();
    await player.sees("playing");
    expect(await player.score()).toBe(0);
  });
});

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, hurried: true });

  test("the mouse aims on hover, and a click clears the round", async ({ page, player }) => {
    await player.begin("bubbles", bubblesRun({ rows: ["RR.......GG"] }));
    await page.mouse.move(...(await at(player, -3, 15)));
    await page.keyboard.press("Space");
    await expect.poll(() => player.score()).toBe(130);
    await page.mouse.click(...(await at(player, 3, 15)));
    await expect(page.locator("[data-stat=round]")).toHaveAttribute("data-value", "2");
    expect(await player.score()).toBe(1160);
  });

  test("arrows aim, finely with Shift, and Down swaps", async ({ page, player }) => {
    // 1.9 degrees is the last angle that lands in the middle cell. Each step is a degree, or a tenth.
    await player.begin("bubbles", bubblesRun({ rows: ["R.........G"] }));
    const fine = Array(10).fill("Shift+ArrowRight");
    for (const key of ["ArrowRight", ...fine, "ArrowDown", "Space"]) {
      await page.keyboard.press(key);
    }
    await expect.poll(async () => (await saved(player)).rows).toEqual(["R.....G...G"]);
  });
});
