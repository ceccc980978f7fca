// Small screens, large fonts and deep zooms. One page is resized, which is quicker than many.

import { blocksRun, giveUp } from "../games/blocks/positions.ts";
import { misfits } from "./misfits.ts";
import { expect, PHONE, test } from "./player.ts";

const PHONES = [
  [320, 568],
  [360, 640],
  [568, 270],
  [568, 320],
  [844, 340],
];

/** 1440 by 900 and 1280 by 720, at 300%. */
const ZOOMED = [
  [480, 300],
  [427, 240],
];

const STUCK = blocksRun({ columns: [[4, 8, 4, 8, 4, 8, 16], [], [], [], []] });

/** Nine great games, so that the next comes tenth. */
const top = Array.from({ length: 9 }, (_, place) => ({
  run: String(place + 10).padStart(16, "0"),
  score: 1_234_567 - place,
  date: Date.UTC(2026, 10, 28),
  note: "16384",
  milliseconds: 0,
}));
const TABLE = { "scores/blocks/classic": { format: 2, days: [], finished: 9, recent: top, top } };

test.use({ ...PHONE, reducedMotion: "reduce" });

/** The top screen fits at each size, and passes whatever else is to be checked there. */
async function expectFit(page, sizes, check = undefined) {
  for (const [width, height] of sizes) {
    await test.step(`${width}x${height}`, async () => {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(misfits)).toEqual([]);
      await check?.();
    });
  }
}

test("Settings never covers a button of the home page, however it is scrolled", async ({
  page,
  player,
}) => {
  await player.open();
  await player.button("Settings").waitFor();
  await expectFit(page, PHONES, async () => {
    await page.locator("[data-daily=tenten]").evaluate((daily) => daily.scrollIntoView());
    await expect(player.button("Settings")).not.toBeInViewport();
  });
});

test("the panels leave the board its height, and the standings show the player's own row", async ({
  page,
  player,
}) => {
  await player.begin("blocks", { ...STUCK, ...TABLE });
  await expectFit(page, PHONES);
  await expectFit(page, ZOOMED, async () => {
    const [[, head], [, foot]] = [await player.onBoard(0, 0), await player.onBoard(0, 1)];
    expect(foot - head).toBeGreaterThan(0.9 * page.viewportSize().height);
  });
  await giveUp(player);
  await player.sees("results");
  await expectFit(page, [...PHONES, ...ZOOMED], () =>
    expect(player.button("Home")).toBeInViewport({ ratio: 1 }),
  );
  await player.button("Standings").tap();
  await expectFit(page, PHONES, () =>
    expect(page.locator(".top-ten [aria-current]")).toBeInViewport({ ratio: 0.95 }),
  );
});

test("Tetra's menu fits, and its keys cover nothing, even in a Sprint", async ({
  page,
  player,
}) => {
  await player.open("#/tetra");
  await player.button("Controls").tap();
  await page.getByRole("switch", { name: "On-screen buttons" }).tap();
  await player.button("Done").tap();
  await player.button(/^Mode/).press("ArrowRight");
  await expectFit(page, PHONES, () => expect(player.button(/^Play/)).toBeInViewport({ ratio: 1 }));
  await player.button(/^Play/).tap();
  await expect(page.locator("[data-stat=time]")).toBeVisible();
  await expectFit(page, [...PHONES, ...ZOOMED]);
});

test("a default font of 32 px doubles what is read, and the controls grow as far as they fit", async ({
  page,
  player,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await player.open("#/blocks", STUCK);
  await player.button("How to play").tap();
  await expect(page.locator(".tips p").first()).toHaveCSS("font-size", "32px");
  await expectFit(page, [[390, 844]]);
  await player.button("Done").tap();
  await player.button(/^Continue/).tap();
  await player.sees("playing");
  await expectFit(page, [[390, 844]]);
  expect((await player.button("Pause").boundingBox()).height).toBeGreaterThan(50);
  await expectFit(page, [[1280, 720]]);
  expect((await player.button("Pause").boundingBox()).height).toBe(88);
});
