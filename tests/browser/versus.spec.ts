// Matches, against the first rival by touch, and between two people by keys and gamepads.

import { commandsOf, HANDS, thumb } from "./hands.ts";
import { NEARLY_WON, nearlyWon } from "./matches.ts";
import { DESKTOP, expect, PHONE, test } from "./player.ts";
import { holdTime } from "./time.ts";

const corner = (page, side) => page.locator(`.corner[data-side="${side}"]`);

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [game, hand] of Object.entries({ tetra: thumb, bubbles: HANDS.bubbles })) {
    test(`${game}: a match is won by touch, across a reload`, async ({ page, player }) => {
      const pass = await holdTime(page);
      const goOnWith = async (move, seconds) => {
        await player.button("Continue 1 – 0").tap();
        await player.sees("ready");
        await pass(1.25);
        await player.sees("playing");
        await expect(page.locator(".shield")).toBeHidden();
        for (const command of move) {
          await hand(player, command);
        }
        await pass(seconds);
      };
      const [first, second] = NEARLY_WON[game].moves;
      await player.open(`#/${game}/versus`, nearlyWon(game));
      await goOnWith(first, 0.5);
      await expect(corner(page, 0)).toHaveAttribute("data-wins", "1");
      await page.reload();
      await goOnWith(second, 11);
      await pass(2.5);
      await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
      await expect(page.getByText("2 – 0")).toBeVisible();
      await expect(page.getByRole("row", { name: /Attack a minute/ })).toBeVisible();
      await expect(page.locator("[data-stat=earned]")).toHaveAttribute("data-value", "20");
      await player.button("Next rival").tap();
      await expect(page.getByRole("radio").nth(0)).toHaveAccessibleName(/beaten/);
      await expect(page.getByRole("radio").nth(1)).toBeChecked();
      await expect(player.button(/^Play/)).toBeEnabled();
    });
  }
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("two people play at once, by keys and by two gamepads", async ({ page, player }) => {
    const press = async (...keys) => {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    };
    const verbs = async (side) =>
      commandsOf((await player.stored("match/tetra")).rounds[0][side]).map(([verb]) => verb);
    const [left, right, turn, drop] = [0, 1, 2, 5];

    await player.open("#/tetra/versus");
    await expect(player.button(/^Play/)).toBeFocused();
    await press("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");
    await expect(page.getByRole("spinbutton", { name: "Handicap" })).toHaveText("Player 2: +1");
    await press("Enter");
    await player.sees("playing");
    await player.isDeliberate();

    // Both hold a direction, and each repeats on its own board.
    await page.keyboard.down("a");
    await page.keyboard.down("ArrowRight");
    await expect.poll(async () => (await verbs(0)).length).toBeGreaterThan(2);
    await page.keyboard.up("a");
    await page.keyboard.up("ArrowRight");
    expect(new Set(await verbs(0))).toEqual(new Set([left]));
    expect(new Set(await verbs(1))).toEqual(new Set([right]));
    await press("v", "ArrowUp");
    expect([(await verbs(0)).at(-1), (await verbs(1)).at(-1)]).toEqual([turn, drop]);

    await page.evaluate(() => {
      const pad = (held) => ({
        mapping: "standard",
        axes: [],
        buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === held })),
      });
      // The first has Up, and the second A.
      navigator.getGamepads = () => [pad(12), null, pad(0)];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await expect
      .poll(async () => [(await verbs(0)).at(-1), (await verbs(1)).at(-1)])
      .toEqual([drop, turn]);

    while ((await player.screen()) === "playing") {
      await press("w");
      await player.frames(3);
    }
    await expect(page.getByText("Player 2 takes the round")).toBeVisible();
  });
});
