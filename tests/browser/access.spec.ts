// Every screen, for everyone: axe-core, the size of controls, the keyboard, and less motion.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { midGame } from "../../scripts/browser.ts";
import { readMessages } from "../../scripts/languages/catalogues.ts";
import { blocksRun, giveUp, loseAtCombo } from "../games/blocks/positions.ts";
import { DESKTOP, expect, GAMES, PHONE, test } from "./player.ts";
import { legsOf } from "./tour.ts";

const FULL = process.env.QUINTET_FULL !== undefined;

/** Runs in the page. The controls that are too small, or off a screen that cannot scroll to them. */
function misfits(controls) {
  const scrolls = (node) =>
    node !== null &&
    ((node.scrollHeight > node.clientHeight + 9 && getComputedStyle(node).overflowY === "auto") ||
      scrolls(node.parentElement));
  return controls
    .filter((control) => {
      const { width, height, left, right, bottom } = control.getBoundingClientRect();
      const hidden = left < 0 || right > innerWidth || (bottom > innerHeight && !scrolls(control));
      return Math.min(width, height) < 44 || hidden;
    })
    .map((control) => control.outerHTML);
}

async function check(player, screen) {
  const { page } = player;
  await player.sees(screen);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [screen, id, html])),
  ).toEqual([]);
  expect(await page.locator(":is(button, input, a):visible").evaluateAll(misfits)).toEqual([]);
}

async function visit(player, button, screen) {
  await player.button(button).click();
  await check(player, screen);
  await player.page.keyboard.press("Escape");
}

test.describe("on a small phone", () => {
  test.use({
    ...PHONE,
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    hurried: true,
  });

  test("every kind of screen passes axe-core, and its controls fit", async ({ page, player }) => {
    await player.open("", blocksRun({ columns: [[4, 8, 4, 8, 4, 8, 16], [], [], [], []] }));
    await player.button("Settings").waitFor();
    await check(player, "home");
    await visit(player, "Missions and badges", "awards");
    await player.open("#/blocks/daily");
    await visit(player, "Calendar", "calendar");
    await player.open("#/blocks");
    await visit(player, /^Mode/, "modes");
    await player.chooseMode("Classic");
    await visit(player, "How to play", "help");
    await visit(player, "New game", "confirm");
    await player.button(/^Continue/).tap();
    expect((await page.locator("[data-stat=score]").boundingBox()).width).toBeGreaterThan(80);
    await visit(player, "Hint", "assist");
    await check(player, "paused");
    await player.button("Resume").tap();
    await giveUp(player);
    await check(player, "results");
    await player.button("Replay").tap();
    await check(player, "watching");
    await visit(player, "Share", "share");
    await player.button("Stop watching").tap();
    await player.button("Menu").tap();
    await visit(player, "Standings", "standings");
    await visit(player, "Statistics", "statistics");
    await visit(player, "Replays", "replays");
    await player.button("Settings").tap();
    await player.upload("Import", readFileSync("tests/arcade/fixtures/format-2/export.json"));
    await check(player, "import");
    await player.open("#/tetra");
    await visit(player, "Controls", "controls");
    await player.button(/^Play/).tap();
    while ((await player.screen()) !== "initials") {
      await page.keyboard.press("ArrowUp");
      await player.frames(2);
    }
    await check(player, "initials");
    await player.button("Done").tap();
    await check(player, "results");
  });

  for (const leg of ["journeys", "versus", "review"]) {
    test(`so do the screens of ${leg}`, async ({ player }) => {
      // One game's level stands for the others'.
      const isRepeat = (stop) => GAMES.slice(1).some(({ id }) => stop.startsWith(`${id}-`));
      const look = async (stop) => isRepeat(stop) || check(player, await player.screen());
      await legsOf(player, "", look)[leg]();
    });
  }

  test("so do a notice, and the words for a page that cannot start", async ({
    page,
    player,
    faults,
  }) => {
    await player.open("#/blocks", { "run/blocks/classic": "{" });
    await expect(page.getByRole("alert")).toContainText("set aside");
    await check(player, "start");
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await check(player, "trouble");
    expect(faults.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
  });

  // Themes change only colours, and between them these screens show every pairing of them.
  for (const { id, modes } of GAMES) {
    test(`${id}: so do its screens in ${FULL ? "each theme" : "a dark and a light theme"}`, async ({
      page,
      player,
    }) => {
      const wallet = { format: 1, earned: 100_000, purchases: {} };
      await player.open(`#/${id}`, { wallet, ...midGame(id, modes[0]) });
      await player.button(/Themes/).tap();
      await player.sees("shop");
      const tones = new Set();
      const prices = await page.locator(".swatch small").allInnerTexts();
      for (const [index, price] of prices.entries()) {
        if (!FULL && /\d/.test(price)) {
          continue;
        }
        await page.getByRole("radio").nth(index).tap();
        await player.button(/^(Buy|Use|Done)/).tap();
        await page.reload();
        await check(player, "start");
        tones.add(await page.locator("html").getAttribute("data-tone"));
        await visit(player, "Settings", "settings");
        await player.button(/^Continue/).tap();
        await player.sees("playing");
        await check(player, "playing");
        await page.reload();
        await player.button(/Themes/).tap();
      }
      expect(tones).toEqual(new Set(["dark", "light"]));
      await check(player, "shop");
    });
  }

  test("the system's wish for less motion stills a start screen, until ours outranks it", async ({
    page,
    player,
  }) => {
    const moves = async () => {
      const before = await page.screenshot();
      await player.frames(5);
      return !before.equals(await page.screenshot());
    };
    await player.open("#/tetra");
    await expect(page.locator("canvas")).toBeVisible();
    await expect.poll(moves).toBe(false);
    await player.button("Settings").tap();
    await page.getByRole("switch", { name: "Reduce motion", checked: true }).tap();
    await player.button("Done").tap();
    await player.frames(40);
    expect(await moves()).toBe(true);
  });
});

test.describe("on other screens", () => {
  test.use(PHONE);

  /** Runs in the page. The pairs of controls that lie on one another. */
  const overlaps = (controls) =>
    controls.flatMap((one, index) =>
      controls.slice(0, index).flatMap((other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        const apart =
          a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom;
        return apart ? [] : [[one.outerHTML, other.outerHTML]];
      }),
    );

  async function fitsEverywhere(page, where) {
    const controls = page.locator(`${where} :is(button, input, a):visible`);
    for (const [width, height] of [
      [320, 568],
      [667, 375],
      [844, 390],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => controls.evaluateAll(misfits), `${width}x${height}`).toEqual([]);
      if (where === ".hud") {
        expect(await controls.evaluateAll(overlaps), `${width}x${height}`).toEqual([]);
      }
    }
  }

  test("the fullest bars and menus fit, and a tablet's board may take its width", async ({
    page,
    player,
  }) => {
    await player.open("#/blocks/daily");
    await player.button(/^Play/).tap();
    await fitsEverywhere(page, ".hud");
    await loseAtCombo(player);
    await fitsEverywhere(page, ".outcome");

    await player.open("#/tetra/daily");
    await fitsEverywhere(page, ".start");
    await player.button("Settings").tap();
    await fitsEverywhere(page, ".sheet");
    await player.button("Done").tap();
    await player.button("Controls").tap();
    await page.getByRole("switch", { name: "On-screen buttons" }).tap();
    await player.button("Done").tap();
    await player.button(/^Play/).tap();
    await player.sees("playing");
    await fitsEverywhere(page, ".hud");
    expect((await page.locator("[data-stage]").boundingBox()).width).toBe(768 - 16);
  });
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("the keyboard reaches every control of a menu, and shows where it is", async ({
    page,
    player,
  }) => {
    /** Runs in the page. The focused control's row, if a ring is drawn round one or the other. */
    const ringed = () => {
      const focused = document.activeElement;
      const shown = [focused, focused.closest(".line")].some(
        (node) => node !== null && getComputedStyle(node).outlineStyle !== "none",
      );
      const stops = ":is(.sheet, .start:not([inert])) :is(.rows > *, .start-tools button)";
      const rows = [...document.querySelectorAll(stops)];
      return shown ? rows.findIndex((row) => row.contains(focused)) : -1;
    };
    const walk = async (rows) => {
      const reached = new Set();
      for (let step = 0; step < (await rows.count()); step++) {
        await page.keyboard.press("ArrowDown");
        reached.add(await page.evaluate(ringed));
      }
      expect([...reached].sort((first, second) => first - second)).toEqual([
        ...Array(await rows.count()).keys(),
      ]);
    };
    for (const { id, title } of GAMES) {
      await player.open(`#/${id}`);
      const name = readMessages(`src/games/${id}/words`, "en")[title];
      await expect(page).toHaveTitle(`${name} · Quintet`);
      await walk(page.locator(".rows > *, .start-tools button"));
    }
    await player.button("Settings").press("Enter");
    await walk(page.locator(".sheet .rows > *"));
    await page.getByRole("slider", { name: "Music volume" }).press("ArrowLeft");
    expect(await player.stored("settings")).toMatchObject({ musicVolume: 9, effectsVolume: 10 });
  });
});
