// The ways in which games like ours break in real browsers.

import { blocksRun, blocksState, cell } from "../games/blocks/positions.ts";
import { expect, PHONE, Player, test } from "./player.ts";

test.use(PHONE);

test("a cancelled drag drops nothing, and a second finger cannot take one over", async ({
  player,
}) => {
  await player.begin("blocks", blocksRun());
  await player.touch("touchStart", await cell(player, 1));
  await player.touch("touchCancel");

  const first = [...(await cell(player, 4)), 1];
  const second = [...(await cell(player, 0)), 2];
  await player.touch("touchStart", first);
  await player.touch("touchStart", first, second);
  await player.touch("touchEnd", second);
  await player.touch("touchEnd");
  await expect
    .poll(async () => (await blocksState(player)).columns)
    .toEqual([[8, 4, 2], [], [32], [], [2]]);
});

test("looking away pauses", async ({ page, player }) => {
  await player.begin("blocks");
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await player.sees("paused");
  await player.button("Resume").tap();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.sees("paused");
});

test("a key that is down as the focus leaves is let go, and the hidden game stands still", async ({
  page,
  player,
}) => {
  const saved = async () => (await player.stored("run/tetra/marathon")).state;
  await player.begin("tetra");
  await page.keyboard.down("ArrowDown");
  await expect.poll(() => player.score()).toBeGreaterThan(0);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await player.sees("paused");
  const { ticks, score } = await saved();
  // A game that ran on would be saved within 50 ticks.
  await player.frames(70);
  expect((await saved()).ticks).toBe(ticks);

  await player.button("Resume").tap();
  await expect.poll(async () => (await saved()).ticks).toBeGreaterThan(ticks + 40);
  expect((await saved()).score).toBe(score);
});

test("a swipe or a pinch beside the board moves nothing, but a menu scrolls", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.begin("blocks", blocksRun());
  await player.drag([110, 30], [110, 150], [110, 400]);
  await player.touch("touchStart", [100, 30, 1], [120, 40, 2]);
  await player.touch("touchMove", [40, 10, 1], [300, 300, 2]);
  await player.touch("touchEnd");
  expect(
    await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())]),
  ).toEqual([0, 1, ""]);
  expect((await blocksState(player)).drops).toBe(9);

  await player.button("Settings").tap();
  await player.drag([150, 380], [150, 330], [150, 150]);
  await expect
    .poll(() => page.locator(".rows").evaluate((rows) => rows.scrollTop))
    .toBeGreaterThan(0);
});

test("on its side, with a notch, everything keeps to the safe area", async ({ page, player }) => {
  const insets = { left: 50, right: 50, top: 0, bottom: 20 };
  await page.setViewportSize({ width: 844, height: 390 });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const expectSafe = async (selector, lowest) => {
    const controls = await page.locator(selector).all();
    expect(controls.length).toBeGreaterThan(2);
    for (const control of controls) {
      const { x, y, width, height } = await control.boundingBox();
      expect([x >= 50, x + width <= 794, y + height <= lowest]).toEqual([true, true, true]);
    }
  };
  // Menus may scroll.
  await player.open("#/blocks", blocksRun());
  await player.sees("start");
  await expectSafe(".start button", Number.POSITIVE_INFINITY);
  await player.button(/^Continue/).tap();
  await player.sees("playing");
  await expectSafe(".hud :is(button, .stat, .stage)", 370);
  await player.drag(await cell(player, 0));
  await expect.poll(() => player.score()).toBe(128);
  await player.button("Pause").tap();
  await player.sees("paused");
  await expectSafe(".sheet button", Number.POSITIVE_INFINITY);
});

for (const key of ["Enter", "Space"]) {
  test(`a held ${key} that picks a row does not act in the game`, async ({ page, player }) => {
    await player.open("#/blocks", blocksRun());
    await expect(player.button(/^Continue/)).toBeFocused();
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down(key);
    }
    await page.keyboard.up(key);
    await player.sees("playing");
    expect((await blocksState(player)).drops).toBe(9);
  });
}

test("with storage denied the game plays on, and says so once", async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.begin("blocks");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await player.button("Dismiss").tap();
  for (let drop = 0; (await player.score()) === 0; drop++) {
    await player.drag(await cell(player, drop % 5));
  }
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("with storage really full the game plays on, and is saved once there is room", async ({
  page,
  player,
}) => {
  await player.open("#/blocks");
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`ballast${index}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.button(/^Play/).tap();
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await player.drag(await cell(player, 0));
  await page.evaluate(() => localStorage.clear());
  await player.drag(await cell(player, 4));
  await expect.poll(async () => (await blocksState(player))?.drops).toBe(2);
});

test("leaving before the engine has come saves nothing over a run", async ({ page, player }) => {
  await page.route("**/*.wasm", () => undefined, { times: 1 });
  await player.open("#/blocks", blocksRun(), "commit");
  await player.sees("loading");
  const before = await player.storage();
  await page.reload();
  await player.sees("start");
  expect(await player.storage()).toEqual(before);
});

test("a damaged save is set aside, and the player is told", async ({ page, player }) => {
  await player.open("#/blocks", { "run/blocks/classic": '{"format":1,"seed":' });
  await expect(page.getByRole("alert")).toContainText("has been set aside");
  await expect(player.button(/^Play/)).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"format":1,"seed":');
});

test("an older tab follows a newer one", async ({ context, player }) => {
  await player.begin("blocks", blocksRun());
  const newer = new Player(await context.newPage(), player.address);
  await newer.begin("blocks");
  await newer.page.keyboard.press("1");
  await player.page.bringToFront();
  await player.sees("paused");
  await expect.poll(() => player.score()).toBe(128);
});

test("with no vibration and no audio the game is only quieter", async ({ page, player }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.vibrate;
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => new Promise(() => {});
  });
  await player.begin("blocks", blocksRun());
  await player.drag(await cell(player, 0));
  await expect(page.locator("[data-stat=score]")).toContainText("128");
});

test("a worker that fails to load costs the hints, and says so", async ({
  page,
  player,
  faults,
}) => {
  await page.context().route("**/worker-*.js", (route) => route.abort());
  await player.begin("blocks", blocksRun());
  await player.button("Hint").tap();
  await player.button("Show the hint").tap();
  await expect(page.getByRole("alert")).toContainText("The bot has stopped");
  await expect(player.button("Hint")).toHaveAttribute("aria-busy", "false");
  expect(faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
});

test("a failed download says so, and can be tried again", async ({ page, player, faults }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await player.open("#/blocks");
  await expect(page.getByRole("alertdialog")).toContainText("could not start");
  await player.button("Try again").tap();
  await player.sees("start");
  expect(faults.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});
