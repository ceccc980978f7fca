// Photographs the home page, and each game's start screen and mid-game, at four sizes and two tiers.
// Usage: ./run screenshots [FOLDER [GAME]]

import { chromium, type Page } from "@playwright/test";
import { LAUNCH_OPTIONS, midGame, serveSite, storeRecords } from "./browser.ts";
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

async function photograph(page: Page, path: string, quarterSeconds: number): Promise<void> {
  for (let frame = 0; frame < quarterSeconds; frame++) {
    await page.evaluate(() => stepFrame(250));
  }
  await page.screenshot({ path, animations: "disabled", timeout: 0 });
  console.log(path);
}

const [folder = "build/screenshots", only] = process.argv.slice(2);
const games = (await readCatalogue()).games.filter(({ id }) => only === undefined || id === only);
const site = await serveSite();
const browser = await chromium.launch(LAUNCH_OPTIONS);

for (const viewport of SIZES) {
  const phone = viewport.width < 1000;
  const size = `${viewport.width}x${viewport.height}`;
  for (const tier of ["high", "low"]) {
    const context = await browser.newContext({
      viewport,
      hasTouch: phone,
      deviceScaleFactor: phone ? 2 : 1,
    });
    const runs = games.map(({ id, modes }) => midGame(id, modes[0] ?? ""));
    await storeRecords(context, Object.assign({}, ...runs));
    await context.addInitScript(takeOverFrames);
    const page = await context.newPage();
    await page.goto(`${site.address}?quality=${tier}`);
    await page.getByRole("button", { name: "Settings" }).waitFor();
    await photograph(page, `${folder}/home-${size}.png`, 0);

    for (const { id } of games) {
      await page.goto(`${site.address}?quality=${tier}#/${id}`);
      const resume = page.getByRole("button", { name: /^Continue/ });
      await resume.waitFor();
      await photograph(page, `${folder}/${id}-start-${size}-${tier}.png`, 7);
      await resume.dispatchEvent("click");
      await photograph(page, `${folder}/${id}-play-${size}-${tier}.png`, 8);
    }
    await context.close();
  }
}
await browser.close();
await site.close();
