import { DESKTOP, expect, PHONE, test } from "../../browser/player.ts";
import { comboRun, EMPTY_ROW, firstFit, measure, tentenRun, tentenState } from "./positions.ts";

const SINGLE_IN_CORNER = { shape: ["#"], x: 9, y: 0 };

/** Plays carelessly to the results, and checks that each piece lands where it was aimed. */
async function playToTheEnd(player, drag) {
  let now = await tentenState(player);
  while (now !== undefined) {
    const move = firstFit(now);
    const { placed, lines } = now;
    await drag(move);
    await expect.poll(async () => (await tentenState(player))?.placed).not.toBe(placed);
    now = await tentenState(player);
    if (now?.lines === lines) {
      expect(now.rows[move.y][move.x + move.shape[0].indexOf("#")]).not.toBe(".");
    }
  }
  await player.sees("results");
  await expect(player.page.getByRole("dialog")).toContainText("No room for");
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, hurried: true });

  test("in Combo a tap turns a piece, and a drag places it so", async ({ player }) => {
    const run = comboRun({ dock: [["###"], ["#"], null], turnable: [true, false, false] });
    await player.open("#/tenten", run);
    await player.chooseMode("Combo");
    await player.begin("tenten");
    const table = await measure(player);
    await player.drag(table.slot(0));
    await player.drag(table.slot(0), table.finger({ shape: ["#", "#", "#"], x: 0, y: 2 }));
    const firstColumn = async () =>
      (await tentenState(player, "combo")).rows.map(([cell]) => cell).join("");
    await expect.poll(firstColumn).toBe("..BBB.....");
  });

  test("a whole game by touch, with a reload", async ({ page, player }) => {
    await player.open();
    await page.getByRole("link", { name: /10x10 Puzzle Blitz/ }).tap();
    await player.button(/^Play/).tap();
    await expect(page.getByText("Drag a piece onto the grid")).toBeVisible();
    const table = await measure(player);
    const drag = (move) => player.drag(table.slot(move.slot), table.finger(move));

    await drag(firstFit(await tentenState(player)));
    await expect(page.getByText("Drag a piece onto the grid")).toBeHidden();
    const saved = await tentenState(player);
    await page.reload();
    await player.button(/^Continue/).tap();
    await player.sees("playing");
    expect(await tentenState(player)).toEqual(saved);
    expect(await player.score()).toBe(saved.score);

    await playToTheEnd(player, drag);
  });

  test("a cancelled drag places nothing, and the next clears a line", async ({ page, player }) => {
    await player.begin("tenten", tentenRun({ rows: ["#########."] }));
    await expect(page.locator("[data-stat=lines]")).toHaveAttribute("data-value", "2");
    const table = await measure(player);
    await player.touch("touchStart", table.slot(1));
    await player.touch("touchMove", table.finger({ shape: ["##", "##"], x: 4, y: 4 }));
    await player.touch("touchCancel");

    await player.drag(table.slot(0), table.finger(SINGLE_IN_CORNER));
    await expect(page.locator("[data-stat=lines]")).toHaveAttribute("data-value", "3");
    expect(await tentenState(player)).toMatchObject({
      rows: Array(10).fill(EMPTY_ROW),
      placed: 10,
      score: 111,
    });
  });

  test("Blitz ends when its clock does", async ({ page, player }) => {
    await player.open("#/tenten", tentenRun({ ticksLeft: 90 }, "blitz"));
    await player.button(/^Continue/).tap();
    await player.sees("results");
    await expect(page.getByRole("dialog")).toContainText("Time is up.");
  });
});

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, hurried: true });

  test("a whole game by mouse", async ({ page, player }) => {
    await player.begin("tenten");
    await expect(page.locator("[data-stat=lines]")).toBeVisible();
    const table = await measure(player);
    await playToTheEnd(player, async (move) => {
      await page.mouse.move(...table.slot(move.slot));
      await page.mouse.down();
      await page.mouse.move(...table.mouse(move));
      await page.mouse.up();
    });
  });

  test("keys alone pick, put back, move, place and pause", async ({ page, player }) => {
    await player.begin("tenten", tentenRun({ rows: ["#########."] }));
    const toTheCorner = [...Array(5).fill("ArrowUp"), ...Array(6).fill("ArrowRight")];
    for (const key of ["2", "Escape", "1", ...toTheCorner, "Space", "Escape"]) {
      await page.keyboard.press(key);
    }
    await player.sees("paused");
    expect(await tentenState(player)).toMatchObject({
      dock: [null, ["##", "##"], ["###"]],
      score: 111,
    });
  });
});
