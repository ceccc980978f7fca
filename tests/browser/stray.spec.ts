// Input that was meant for one screen never acts on the next, and any other acts at once.

import { blocksRun, blocksState, cell } from "../games/blocks/positions.ts";
import { expect, GAMES, SHORT_PHONE, test } from "./player.ts";

test.use(SHORT_PHONE);

/** One blocked column, so that G gives up. */
const STUCK = { columns: [[128, 64, 32, 16, 8, 4, 256], [], [], [], []], playedColumn: 0 };

/** Runs in the page. While `held` is a list, no timer starts. */
function allowHoldingTimers() {
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (run, delay) => {
    if (window.held === undefined) {
      return set(run, delay);
    }
    return -window.held.push(() => set(run, 0));
  };
  window.clearTimeout = (id) => (id < 0 ? window.held?.splice(-id - 1, 1, () => {}) : clear(id));
}

test.beforeEach(({ page }) => page.addInitScript(allowHoldingTimers));

/** However slow the machine, the page takes all of `act` for one hasty moment. The guard's own test
 * holds how long a moment is. */
async function hastily({ page }, act) {
  await page.evaluate(() => {
    window.held = [];
  });
  await act();
  await page.evaluate(() => {
    const timers = window.held;
    window.held = undefined;
    for (const start of timers) {
      start();
    }
    return new Promise((resolve) => setTimeout(resolve));
  });
}

/** Of a button or a point. The second tap must land on the shield. */
async function doubleTap(player, target, { mouse = false } = {}) {
  const { page } = player;
  let point = target;
  if (!Array.isArray(target)) {
    await target.tap({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    point = [x + width / 2, y + height / 2];
  }
  const tap = (x, y) => (mouse ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  await hastily(player, async () => {
    await tap(...point);
    await expect(page.locator(".shield")).toBeVisible();
    const landed = page.evaluateHandle(() => {
      const next = Promise.withResolvers();
      addEventListener("pointerdown", ({ target }) => next.resolve(target.className), true);
      return next;
    });
    await landed;
    await tap(point[0] + 9, point[1] - 7);
    expect(await (await landed).evaluate((next) => next.promise)).toBe("shield");
  });
}

function drum(player, ...keys) {
  return hastily(player, async () => {
    for (const key of keys) {
      await player.page.keyboard.press(key);
    }
  });
}

for (const [index, { id }] of GAMES.entries()) {
  test(`${id}: a double tap on a button that leads to the board makes no move`, async ({
    player,
  }) => {
    const options = { mouse: index % 2 === 1 };
    const through = async (button) => {
      await doubleTap(player, button, options);
      expect(await player.screen()).toMatch(/ready|playing/);
      await player.page.keyboard.press("Escape");
      await player.sees("paused");
      // Tetra's one command sets its level.
      expect((await player.stored(`run/${id}/daily`)).commands.length).toBeLessThan(
        id === "tetra" ? 4 : 1,
      );
    };
    await player.open(`#/${id}/daily`);
    await through(player.button(/^Play/));
    await through(player.button("Resume"));
    await player.button("Menu").tap();
    await through(player.button(/^Continue/));
    const restart = player.page.getByRole("dialog").getByRole("button", { name: "Restart" });
    await restart.tap();
    await player.sees("confirm");
    await through(restart);
  });
}

test("a double tap on an aid, a tool or its target is one action", async ({ player }) => {
  const state = () => blocksState(player);
  await player.begin("blocks", blocksRun());
  await player.button("Hint").tap();
  await doubleTap(player, player.button("Play on without"));
  await player.drag(await cell(player, 4, 0));
  await player.button("Undo").tap();
  await doubleTap(player, player.button("Undo the move"));
  expect((await state()).drops).toBe(9);

  await doubleTap(player, player.button(/Swap/));
  expect(await state()).toMatchObject({ current: 16, powerups: { swap: 1 } });
  await doubleTap(player, player.button(/Hammer/));
  await doubleTap(player, await cell(player, 2, 0));
  expect(await state()).toMatchObject({ drops: 9, powerups: { hammer: 1 } });
  await drum(player, "u", "u");
  await expect(player.button(/Upgrade/)).toHaveAttribute("aria-pressed", "true");
});

test("a double tap neither skips a question nor throws the results away", async ({ player }) => {
  await player.begin("blocks", blocksRun(STUCK));
  await doubleTap(player, player.button("Give up"));
  await player.button("Sure?").tap();
  await player.sees("results");
  await doubleTap(player, player.button("Replay"));
  await doubleTap(player, player.button("Stop watching"));
  await doubleTap(player, player.button("Play again"));
  await player.button("Hint").tap();
  await doubleTap(player, player.button("Show the hint"));
  expect(await blocksState(player)).toMatchObject({ drops: 0 });
});

test("a quick player's next move, by another key or in another place, acts at once", async ({
  page,
  player,
}) => {
  await player.open("#/blocks", blocksRun());
  await player.sees("start");
  await drum(player, "Enter", "Space", "Space");
  expect((await blocksState(player)).drops).toBe(11);
  await drum(player, "p", "p", "Escape", "Escape");
  await player.sees("start");
  await hastily(player, async () => {
    await player.button(/^Continue/).tap();
    await page.touchscreen.tap(...(await cell(player, 4, 6)));
    await page.touchscreen.tap(...(await cell(player, 4, 6)));
  });
  expect((await blocksState(player)).drops).toBe(13);
});

for (const key of ["Space", "Enter"]) {
  test(`drumming on ${key} takes one step, through every change of screen`, async ({
    page,
    player,
  }) => {
    const step = async (screen) => {
      await drum(player, key, key, key);
      expect(await player.screen()).toBe(screen);
    };
    await player.open("", blocksRun(STUCK));
    await expect(page.locator("[data-game=blocks]")).toContainText("Continue");
    await page.keyboard.press("ArrowRight");
    await hastily(player, async () => {
      await page.keyboard.press(key);
      await player.sees("start");
      await page.keyboard.press(key);
    });
    await player.button("How to play").focus();
    await step("help");
    await step("start");
    await step("playing");
    await drum(player, key, "Escape", key, key);
    expect(await player.screen()).toBe("paused");
    await page.keyboard.press("ArrowDown");
    await step("confirm");
    await step("paused");
    await step("playing");

    await drum(player, "g", "g");
    await hastily(player, async () => {
      await page.keyboard.press("g");
      while ((await player.screen()) !== "results") {
        await page.keyboard.press(key);
      }
      await page.keyboard.press(key);
      await page.touchscreen.tap(195, 560);
    });
    expect(await player.screen()).toBe("results");
    await step("playing");
    expect((await blocksState(player)).drops).toBe(0);
  });
}

test("the box for initials takes only what is meant for it", async ({ page, player }) => {
  const box = page.getByRole("textbox");
  await player.begin("tetra");
  await page.keyboard.press("z");
  await hastily(player, async () => {
    while ((await player.screen()) !== "initials") {
      await page.keyboard.press("ArrowUp");
    }
    for (const late of ["ArrowUp", "Space", "z"]) {
      await page.keyboard.press(late);
    }
  });
  await expect(box).toBeFocused();
  await expect(box).toHaveValue("");
  await drum(player, "Space", "ArrowUp", "z", "o", "e");
  await expect(box).toHaveValue("zoe");
  await drum(player, "Enter", "Enter");
  expect(await player.screen()).toBe("results");
});

test("by keys alone: Space plays after a Tab, Themes is in reach, and only Buy buys", async ({
  page,
  player,
}) => {
  const coins = page.locator("[data-stat=coins]");
  await player.begin("blocks", {
    ...blocksRun(),
    wallet: { format: 1, earned: 500, purchases: {} },
  });
  await drum(player, "Tab", "Space");
  expect((await blocksState(player)).drops).toBe(10);

  await drum(player, "Escape", "Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await player.sees("shop");
  await drum(player, "ArrowRight", "ArrowRight", "Space", "Enter");
  await expect(coins).toHaveAttribute("data-value", "500");
  await drum(player, "Enter", "Enter");
  await expect(coins).toHaveAttribute("data-value", "380");
  expect(await player.screen()).toBe("shop");
});
