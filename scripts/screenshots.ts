// Photographs the home page, and each game's start screen and mid-game, at four sizes and two tiers.
// Usage: ./run screenshots [FOLDER [GAME]], or ./run screenshots --readme for the README's picture

import { chromium, type Page, type ViewportSize } from "@playwright/test";
import type { Listing } from "../web/bridge/messages.ts";
import { botGames, LAUNCH_OPTIONS, midGame, savedRun, serveSite, storeRecords } from "./browser.ts";
import { readCatalogue } from "./catalogue-plugin.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

declare global {
  /** Runs one animation frame, this much later than the last. */
  function stepFrame(milliseconds: number): void;
}

/** Without a GPU a high-tier frame can take a second, so frames come only when they are asked for. */
function takeOverFrames(): void {
  let waiting = new Map<number, FrameRequestCallback>();
  let requests = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.stepFrame = (milliseconds) => {
    const due = waiting;
    waiting = new Map();
    now += milliseconds;
    for (const callback of due.values()) {
      callback(now);
    }
  };
}

async function photograph(page: Page, quarterSeconds: number, path?: string): Promise<Buffer> {
  for (let frame = 0; frame < quarterSeconds; frame++) {
    await page.evaluate(() => stepFrame(250));
  }
  console.log(path ?? page.url());
  return page.screenshot({ ...(path && { path }), animations: "disabled", timeout: 0 });
}

async function newPage(viewport: ViewportSize, runs: Record<string, unknown>[]): Promise<Page> {
  const phone = viewport.width < 1000;
  const context = await browser.newContext({
    viewport,
    hasTouch: phone,
    deviceScaleFactor: phone ? 2 : 1,
  });
  await storeRecords(context, Object.assign({}, ...runs));
  await context.addInitScript(takeOverFrames);
  return context.newPage();
}

async function openSaved(page: Page, id: string, tier: string): Promise<() => Promise<void>> {
  await page.goto(`${site.address}?quality=${tier}#/${id}`);
  const resume = page.getByRole("button", { name: /^Continue/ });
  await resume.waitFor();
  return () => resume.dispatchEvent("click");
}

async function photographAll(folder: string, games: Listing[]): Promise<void> {
  const runs = games.map(({ id, modes }) => midGame(id, modes[0] ?? ""));
  for (const viewport of SIZES) {
    const size = `${viewport.width}x${viewport.height}`;
    for (const tier of ["high", "low"]) {
      const page = await newPage(viewport, runs);
      await page.goto(`${site.address}?quality=${tier}`);
      await page.getByRole("button", { name: "Settings" }).waitFor();
      await photograph(page, 0, `${folder}/home-${size}.png`);
      for (const { id } of games) {
        const resume = await openSaved(page, id, tier);
        await photograph(page, 7, `${folder}/${id}-start-${size}-${tier}.png`);
        await resume();
        await photograph(page, 8, `${folder}/${id}-play-${size}-${tier}.png`);
      }
      await page.context().close();
    }
  }
}

/** Each game on a phone, as a fair player has left it, side by side. */
async function photographForReadme(games: Listing[]): Promise<void> {
  const runs = games.map(({ id, modes }) => {
    const options = [id, "--skill", "greedy", "--seed", "7"];
    const [{ moves = 0 } = {}] = botGames(...options, "--max-moves", "330");
    const [game] = botGames(...options, "--max-moves", String(Math.floor(0.7 * moves)));
    return savedRun(id, modes[0] ?? "", game?.snapshot);
  });
  const page = await newPage({ width: 390, height: 760 }, runs);
  let pictures = "";
  for (const { id } of games) {
    await (await openSaved(page, id, "high"))();
    const bytes = (await photograph(page, 6)).toString("base64");
    pictures += `<img src="data:image/png;base64,${bytes}" width="312" style="border-radius: 18px">`;
  }
  const sheet = await browser.newPage({ viewport: { width: 2000, height: 700 } });
  await sheet.setContent(
    `<div style="display: inline-flex; gap: 12px; padding: 12px; background: #150c38">${pictures}</div>`,
  );
  await sheet.locator("div").screenshot({ path: "docs/images/games.jpg", quality: 85 });
}

const [folder = "build/screenshots", only] = process.argv.slice(2);
const games = (await readCatalogue()).games.filter(({ id }) => only === undefined || id === only);
const site = await serveSite();
const browser = await chromium.launch(LAUNCH_OPTIONS);
await (folder === "--readme" ? photographForReadme(games) : photographAll(folder, games));
await browser.close();
await site.close();
