import { botGames, savedRun } from "../../../scripts/browser.ts";
import { DESKTOP, expect, PHONE, test } from "../../browser/player.ts";

const PRACTICE = { level: -1 };

function settings(options) {
  const games = { tetra: { mode: "", theme: "", options, keys: {} } };
  const sound = { music: false, effects: true, vibration: true };
  return { settings: { format: 1, ...sound, quality: "auto", initials: "", games } };
}

/** The saved run, which is at most a second behind. */
async function state(player) {
  return (await player.stored("run/tetra/marathon"))?.state;
}

function expectState(player, expected) {
  return expect.poll(() => state(player)).toMatchObject(expected);
}

/** Repeats `drop` until the game is lost. */
async function lose(player, drop) {
  while ((await player.screen()) === "playing") {
    await drop();
    await player.frames(2);
  }
}

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("keys alone, from the start screen to the table and round again", async ({
    page,
    player,
  }) => {
    const press = async (...keys) => {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    };
    await player.open("#/tetra");
    const level = page.getByRole("spinbutton", { name: "Level" });
    await expect(level).toBeFocused();
    await press("ArrowRight", "ArrowRight", "ArrowLeft");
    await expect(level).toHaveText("1");
    await press("ArrowDown", "ArrowDown", "ArrowLeft");
    await expect(page.getByRole("switch", { name: "Show Projection" })).not.toBeChecked();
    await press("ArrowUp", "ArrowUp", "Enter");
    await player.sees("playing");

    await press("c", "z", "Space");
    await player.sees("paused");
    await expectState(player, { level: 1, holdUsed: true, falling: { facing: 1 } });
    await press("Space");
    await player.sees("playing");
    await page.keyboard.down("z");
    await lose(player, () => press("ArrowUp"));

    await player.sees("initials");
    await page.keyboard.down("z"); // Still held, so this is the system's repeat.
    await page.keyboard.up("z");
    await expect(page.getByRole("textbox")).toHaveValue("");
    const score = await player.score();
    await press("r", "p", "<", "x", "Enter");
    await player.sees("results");
    await expect(page.locator("[aria-current]")).toContainText(`${score}RP<`);
    await press("Space");
    await player.sees("playing");
    await press("Escape", "Escape");
    await player.sees("start");
    await press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await player.sees("home");
  });

  test("a key is reassigned, a clash is explained, and both are kept", async ({ page, player }) => {
    await player.open("#/tetra", settings(PRACTICE));
    await player.button("Controls").click();
    await player.button(/^Hard drop/).press("Enter");
    await page.keyboard.press("Space");
    await expect(page.getByRole("dialog")).toContainText(
      "Space belonged to Pause, which now uses ↑.",
    );
    await page.reload();
    await player.button(/^Play/).click();
    await player.sees("playing");
    await page.keyboard.press("Space");
    await expectState(player, { pieces: 1 });
    await page.keyboard.press("ArrowUp");
    await player.sees("paused");
  });

  test("a gamepad works the menu and the piece", async ({ page, player }) => {
    await page.addInitScript(() => {
      window.pad = {
        axes: [0, 0],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [null, pad];
    });
    const tap = async (button) => {
      for (const pressed of [true, false]) {
        await page.evaluate(
          ([index, down]) => Object.assign(pad.buttons[index], { pressed: down }),
          [button, pressed],
        );
        await player.frames(2);
      }
    };
    const [a, start, up, left] = [0, 9, 12, 14];
    await player.open("#/tetra");
    await player.sees("start");
    await page.evaluate(() => window.dispatchEvent(new Event("gamepadconnected")));
    await tap(left);
    await tap(a);
    await player.sees("playing");
    await tap(a);
    await expectState(player, { level: -1, falling: { facing: 1 } });
    await tap(up);
    await tap(start);
    await player.sees("paused");
    await expectState(player, { pieces: 1 });
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch alone, from the start screen to the table", async ({ page, player }) => {
    await player.open("#/tetra");
    await player.button("Raise Next pieces").tap();
    await expect(page.getByRole("spinbutton", { name: "Next pieces" })).toHaveText("4");
    await player.button(/^Play/).tap();
    await player.sees("playing");

    await player.swipe([150, 600], [150, 500], 0.1);
    await expectState(player, { holdUsed: true });
    const { x } = (await state(player)).falling;
    await player.swipe([200, 600], [148, 590], 0.5);
    await player.swipe([320, 500], [320, 500], 0.05);
    await expectState(player, { pieces: 0, falling: { x: x - 2, facing: 1 } });
    await lose(player, () => player.swipe([150, 400], [160, 560], 0.08));

    await player.sees("initials");
    await page.getByRole("textbox").fill("ab");
    await player.button("Done").tap();
    await expect(page.locator("[aria-current]")).toContainText("AB");
  });

  test("the Hold box, a rolling tap and a second finger all answer", async ({ player }) => {
    await player.begin("tetra", settings(PRACTICE));
    // Hold stands beside the well's top, in a picture that fills the width.
    const room = await player.page.locator("[data-stage]").boundingBox();
    await player.drag([0.92 * room.width, room.y + room.height / 2 - 0.76 * room.width]);
    await expectState(player, { holdUsed: true, falling: { facing: 0 } });
    const { x } = (await state(player)).falling;
    await player.swipe([250, 500], [235, 500], 0.1);
    await player.touch("touchStart", [150, 500, 1]);
    await player.touch("touchMove", [125, 500, 1]);
    await player.touch("touchStart", [125, 500, 1], [300, 400, 2]);
    await player.touch("touchEnd", [300, 400, 2]);
    await expectState(player, { falling: { x: x - 1, facing: 2 } });
  });

  test("on-screen buttons take two fingers at once", async ({ player }) => {
    await player.begin("tetra", settings({ ...PRACTICE, buttons: 1 }));
    const finger = async (name, id) => {
      const { x, y } = await player.button(name).boundingBox();
      return [x + 20, y + 20, id];
    };
    const [left, turn] = [await finger("Move left", 1), await finger("Rotate left", 2)];
    await player.touch("touchStart", left);
    await player.touch("touchStart", left, turn);
    await expect.poll(async () => (await state(player)).falling.x).toBeLessThanOrEqual(0);
    await player.touch("touchEnd");
    await expectState(player, { falling: { facing: 3 } });
  });
});

test("Dig is won by its last row, and ranked by time", async ({ page, player }) => {
  const [{ snapshot }] = botGames("tetra", "--mode", "dig", "--max-moves", "1");
  const lastRow = { rows: ["###....###"], garbage: 1, queue: `II${snapshot.queue.slice(2)}` };
  await player.open("#/tetra", savedRun("tetra", "dig", { ...snapshot, ...lastRow }));
  await player.chooseMode("Dig 10");
  await player.begin("tetra");
  while ((await player.screen()) === "playing") {
    await page.keyboard.press("ArrowUp");
    await player.frames(4);
  }
  await player.sees("initials");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toContainText(/dug with \d+ pieces/);
  expect((await player.stored("scores/tetra/dig")).top).toHaveLength(1);
});
