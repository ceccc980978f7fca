// Matches, against the first rival by touch, and between two people by keys and gamepads.

import { compileEngine } from "../../scripts/catalogue-plugin.ts";
import { WorkerEngine } from "../../web/bridge/worker-engine.ts";
import { commandsOf, HANDS } from "./hands.ts";
import { DESKTOP, expect, PHONE, test } from "./player.ts";

const SEED = 0x10;
const hexadecimal = (number) => number.toString(16).padStart(16, "0");

/** One tick into a match against the first rival, so that its deals are always the same. */
function justBegun(game) {
  const log = (ticks) => ({ commands: "", ticks });
  const match = { rules: 1, seed: hexadecimal(SEED), rival: 1, handicap: 0, date: 0 };
  return { [`match/${game}`]: { format: 3, ...match, rounds: [[log(1), log(1)]], plan: log(0) } };
}

/** What a good player would do next on the left board of a stored match. */
function nextMove(engine, game, { rounds }) {
  const board = { rules: 1, seed: hexadecimal(SEED + rounds.length - 1), ...rounds.at(-1)[0] };
  const question = { ticket: 1, game, mode: "versus", ...board, wanted: "advice" };
  return commandsOf(JSON.parse(engine.think(JSON.stringify(question))));
}

const corner = (page, side) => page.locator(`.corner[data-side="${side}"]`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a match of Bubbles is won by touch, across a reload", async ({ page, player }) => {
    const game = "bubbles";
    const engine = await WorkerEngine.create(await compileEngine("worker"));
    const playRound = async () => {
      await player.sees("playing");
      await player.isDeliberate();
      for (;;) {
        const match = await player.stored(`match/${game}`);
        if ((await player.screen()) !== "playing") {
          return;
        }
        for (const command of nextMove(engine, game, match)) {
          await HANDS.bubbles(player, command);
        }
        await player.frames(1);
      }
    };
    await player.open(`#/${game}/versus`, justBegun(game));
    await player.button(/^Continue/).tap();
    await playRound();
    await expect(corner(page, 0)).toHaveAttribute("data-wins", "1");
    await page.reload();
    await player.button("Continue 1 – 0").tap();
    await playRound();

    await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
    await expect(page.getByRole("row", { name: /Attack a minute/ })).toBeVisible();
    await expect(page.locator("[data-stat=earned]")).toHaveAttribute("data-value", "20");
    await player.button("Next rival").tap();
    await expect(page.getByRole("radio").nth(0)).toHaveAccessibleName(/beaten/);
    await expect(page.getByRole("radio").nth(1)).toBeChecked();
    await expect(player.button(/^Play/)).toBeEnabled();
  });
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
