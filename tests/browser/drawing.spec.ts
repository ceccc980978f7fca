import { midGame } from "../../scripts/browser.ts";
import { readCatalogue } from "../../scripts/catalogue-plugin.ts";
import { blocksRun, cell } from "../games/blocks/positions.ts";
import { expect, PHONE, test } from "./player.ts";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

/** The colour on the screen at a point, as [red, green, blue]. */
async function colourAt(page, [x, y]) {
  const picture = await page.screenshot({ clip: { x, y, width: 1, height: 1 }, timeout: 0 });
  return page.evaluate(async (bytes) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, Array.from(picture));
}

/** The orange 4 in the first column is where it should be, and has kept its colour. */
async function expectOrangeBlock(player, moved = (point) => point) {
  const besideItsNumber = moved(await cell(player, 0.26, 1));
  const error = async () => {
    const seen = await colourAt(player.page, besideItsNumber);
    return Math.max(...[0xff, 0x8c, 0x1a].map((part, index) => Math.abs(part - seen[index])));
  };
  await expect.poll(error).toBeLessThan(32);
}

for (const tier of ["low", "medium", "high"]) {
  test(`the ${tier} tier draws a block in its own colour, lit from above`, async ({
    page,
    player,
  }) => {
    await player.open(`?quality=${tier}#/blocks`, blocksRun());
    await player.button(/^Continue/).dispatchEvent("click");
    await expect(page.locator("canvas")).toHaveAttribute("data-tier", tier);
    await expectOrangeBlock(player);
    const greenAt = async (row) => (await colourAt(page, await cell(player, 0, row)))[1];
    expect(await greenAt(1.36)).toBeGreaterThan((await greenAt(0.62)) + 20);
  });
}

/** Runs in the page. While `twoPanes` is set, each frame gets its first pane again, as a second in
 * the top right quarter. */
function addSecondPane({ header, pane }) {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    const advance = (...times) => {
      exports.advance(...times);
      const start = exports.frameHeader() / 4;
      const first = start + header.panes;
      if (window.twoPanes) {
        const words = new Uint32Array(exports.memory.buffer);
        words.copyWithin(first + pane.size, first, first + pane.size);
        words[start + header.paneCount] = 2;
        new Float32Array(words.buffer).set([0.5, 0, 1, 0.5], first + pane.size + pane.window);
      }
      return true;
    };
    return { exports: { ...exports, advance } };
  };
}

for (const tier of ["low", "high"]) {
  test(`the ${tier} tier draws a second pane in its own window, over the first`, async ({
    page,
    player,
  }) => {
    await page.addInitScript(addSecondPane, await readCatalogue());
    await player.open(`?quality=${tier}#/blocks`, blocksRun());
    await player.button(/^Continue/).dispatchEvent("click");
    const inSecond = ([x, y]) => [180 + x / 2, y / 2];
    const colourThere = async () => colourAt(page, inSecond(await cell(player, 0.26, 1)));
    await expectOrangeBlock(player);
    const alone = await colourThere();

    await page.evaluate(() => Object.assign(window, { twoPanes: true }));
    await expectOrangeBlock(player, inSecond);
    await expectOrangeBlock(player);
    await page.evaluate(() => Object.assign(window, { twoPanes: false }));
    await expect.poll(async () => (await colourThere())[0]).toBeLessThan(alone[0] + 32);
    expect(alone[0]).toBeLessThan(160);
  });
}

for (const game of ["blocks", "bubbles"]) {
  test(`${game}: a picture that has been patched is the same as one drawn whole`, async ({
    page,
    player,
  }) => {
    const atRest = async () => {
      for (let last = ""; ; await player.frames(12)) {
        const picture = await page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
        if (picture === last) {
          return picture;
        }
        last = picture;
      }
    };
    await player.open(`?quality=low#/${game}`, midGame(game, "classic", 0.3));
    await player.button(/^Continue/).tap();
    await player.isDeliberate();
    const before = await atRest();
    for (const key of ["ArrowLeft", "Enter", "ArrowRight", "ArrowRight"]) {
      await page.keyboard.press(key);
      await player.frames(4);
    }
    const patched = await atRest();
    for (const width of [361, 360]) {
      await page.setViewportSize({ width, height: 640 });
      await expect(page.locator("canvas")).toHaveAttribute("width", String(width));
    }
    expect(patched === before).toBe(false);
    expect(patched === (await atRest())).toBe(true);
  });
}

test("nothing is drawn while the board is at rest", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.draws = 0;
    const clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.draws++;
      clear.call(this, mask);
    };
  });
  const draws = () => page.evaluate(() => window.draws);
  const drawsInTenFrames = async () => {
    const before = await draws();
    await player.frames(10);
    return (await draws()) - before;
  };
  await player.begin("blocks", blocksRun());
  await expect.poll(drawsInTenFrames).toBe(0);
  const atRest = await draws();
  await page.keyboard.press("1");
  await expect.poll(draws).toBeGreaterThan(atRest);
  await expect.poll(drawsInTenFrames).toBe(0);

  // Nor behind a sheet, nor between the seconds of a clock that runs.
  await player.open("#/tetra");
  await player.button("Settings").tap();
  await expect.poll(drawsInTenFrames).toBe(0);
  await player.open("#/tenten");
  await player.chooseMode("Blitz");
  await player.button(/^Play/).tap();
  await expect.poll(drawsInTenFrames).toBe(0);
});

test("long frames lower the resolution in play, and the tier only at a pause", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    // A middling phone, on which a frame takes a tenth of a second at the page's own resolution.
    Object.defineProperty(navigator, "deviceMemory", { value: 4 });
    const { getParameter, linkProgram } = WebGL2RenderingContext.prototype;
    const UNMASKED_RENDERER = 0x9246;
    window.programs = 0;
    Object.assign(WebGL2RenderingContext.prototype, {
      getParameter(name) {
        return name === UNMASKED_RENDERER ? "A phone" : getParameter.call(this, name);
      },
      linkProgram(program) {
        window.programs++;
        linkProgram.call(this, program);
      },
    });
    const request = requestAnimationFrame;
    let now = 0;
    window.slow = false;
    window.requestAnimationFrame = (draw) =>
      request(() => {
        now += slow ? 100 * (document.querySelector("canvas").width / 360) ** 2 : 16;
        draw(now);
      });
  });
  const canvas = page.locator("canvas");
  await player.begin("tetra");
  await expect(canvas).toHaveAttribute("width", "360");
  const programs = await page.evaluate(() => {
    window.slow = true;
    return window.programs;
  });
  await expect(canvas).toHaveAttribute("width", "270");
  // Enough for a verdict on that last step.
  await player.frames(30);
  await expect(canvas).toHaveAttribute("data-tier", "medium");
  expect(await page.evaluate(() => window.programs)).toBe(programs);
  await player.button("Pause").tap();
  await expect(canvas).toHaveAttribute("data-tier", "low");
  await expect(canvas).toHaveAttribute("width", "360");
});

test("a lost context pauses the game, and the picture comes back", async ({ page, player }) => {
  await player.open("?quality=high#/blocks", blocksRun());
  await player.button(/^Continue/).dispatchEvent("click");
  await page
    .locator("canvas")
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  await player.sees("paused");
  await player.button("Resume").dispatchEvent("click");
  await expectOrangeBlock(player);
});

test("a browser with no WebGL 2 is told so in words", async ({ page, player }) => {
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  await player.open("#/blocks");
  await expect(page.getByRole("alertdialog")).toContainText("WebGL 2");
});

test("after a crash of the GPU the game waits for a context, and its numbers come back", async ({
  page,
  player,
  faults,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const pens = [];
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (kind === "webgl2" && window.refusing) {
        return null;
      }
      const context = getContext.call(this, kind, options);
      if (kind === "2d") {
        pens.push(context);
      }
      return context;
    };
    // As Chromium does at a second crash: every canvas is wiped, and no new context is given.
    window.crash = () => {
      window.refusing = true;
      for (const pen of pens) {
        pen.reset();
      }
      const context = getContext.call(document.querySelector("canvas"), "webgl2");
      context.getExtension("WEBGL_lose_context").loseContext();
    };
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.begin("blocks", blocksRun());
  const [x, y] = await cell(player, 0, 1);
  const number = () => page.screenshot({ clip: { x: x - 12, y: y - 12, width: 24, height: 24 } });
  await expectOrangeBlock(player);
  const before = await number();

  await page.evaluate(() => crash());
  await expect(page.getByRole("alertdialog")).toContainText("keep trying");
  await expect(page.getByRole("alertdialog")).not.toContainText("WebGL 2");
  expect(faults.splice(0).filter((fault) => !fault.includes("WebGL context"))).toEqual([]);
  await page.evaluate(() => Object.assign(window, { refusing: false }));
  await player.sees("paused");
  await player.button("Resume").tap();
  await expect.poll(async () => before.equals(await number())).toBe(true);
});
