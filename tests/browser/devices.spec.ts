// What a browser or a system may do to the page: translate it, recolour it, magnify it, or dim it.

import { blocksRun } from "../games/blocks/positions.ts";
import { expect, PHONE, test } from "./player.ts";

test.use({ ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

/** Runs in the page. As Chromium's translator does, it swaps each text for a `font`, now and later. */
function translate() {
  const swap = () => {
    for (const parent of document.querySelectorAll("#screens :not(font, svg *)")) {
      for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
        const font = document.createElement("font");
        font.textContent = text.data.replace("Lines", "Lignes");
        text.replaceWith(font);
      }
    }
  };
  swap();
  new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
}

test("a translated page goes on changing its words and figures", async ({ page, player }) => {
  await player.open("#/tetra");
  await player.sees("start");
  await page.evaluate(translate);
  const level = page.getByRole("spinbutton", { name: "Level" });
  await level.press("ArrowRight");
  await expect(level).toHaveText("1");
  await expect(level).toBeFocused();
  await player.button(/^Mode/).press("ArrowRight");
  await player.button(/^Play/).tap();
  await expect(page.locator("[data-stat=lines]")).toContainText("Lignes");
  await expect(page.locator("[data-stat=time]")).toHaveText(/^Time0:(?!00)\d\d$/);
});

test("with forced colours, buttons have an edge and what is chosen stands out", async ({
  page,
  player,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open();
  await player.button("Settings").tap();
  await expect(player.button("Export")).toHaveCSS("border-top-style", "solid");
  const fill = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((node) => getComputedStyle(node).backgroundColor.match(/\d+/g).slice(0, 3));
  const sheet = await fill(".sheet");
  expect(await fill(".segments :checked + span")).not.toEqual(sheet);
  expect(await fill(".toggle[aria-checked=true] i")).not.toEqual(sheet);
  expect(await fill(".toggle[aria-checked=false] i")).toEqual(sheet);
});

test("a pinch magnifies home and help, and a game that is magnified can be pinched back", async ({
  page,
  player,
}) => {
  const scale = () => page.evaluate(() => visualViewport.scale);
  const pinch = async (...spreads) => {
    for (const [index, spread] of spreads.entries()) {
      const fingers = [-1, 1].map((side) => [90 + side * spread, 200, 2 + side]);
      await player.touch(index === 0 ? "touchStart" : "touchMove", ...fingers);
    }
    await player.touch("touchEnd");
  };
  const magnify = async () => {
    await pinch(30, 45, 60, 75);
    await expect.poll(scale).toBeGreaterThan(1.2);
    await expect(page.locator("html")).toHaveAttribute("data-magnified");
  };
  const pinchBack = async () => {
    await pinch(80, 60, 40, 20, 10);
    await expect.poll(scale).toBe(1);
  };
  await player.open("", blocksRun());
  await player.button("Settings").waitFor();
  await magnify();
  await pinchBack();
  await player.open("#/blocks");
  await player.button("How to play").tap();
  await magnify();
  await player.button("Done").dispatchEvent("click");
  await player.button(/^Continue/).dispatchEvent("click");
  await player.sees("playing");
  await pinchBack();
});

test("a drag from the edge is kept from the browser, which would go Back", async ({
  page,
  player,
}) => {
  await player.begin("blocks", blocksRun());
  await page.evaluate(() =>
    addEventListener("touchstart", (event) => Object.assign(window, { touch: event })),
  );
  await player.drag([2, 320], [120, 320]);
  expect(await page.evaluate(() => window.touch.defaultPrevented)).toBe(true);
});

test("the screen stays on while the bot plays", async ({ page, player }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.awake = true;
      return { released: false, release: () => Object.assign(window, { awake: false }) };
    };
  });
  await player.open("#/blocks");
  await player.button("Watch").tap();
  await page.waitForFunction(() => window.awake === true);
  await player.button("Stop watching").tap();
  await page.waitForFunction(() => window.awake === false);
});

test.describe("as an installed app", () => {
  test.use({ serviceWorkers: "allow" });

  test("the credits open within the page, offline too", async ({ context, page, player }) => {
    await player.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.getByText("Credits").tap();
    await expect(page.getByText("SIL Open Font License")).toBeInViewport();
    expect(page.url()).toBe(player.address);
  });
});
