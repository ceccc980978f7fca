// Prints the figures of docs/performance.md that Google Benchmark does not: the site's size, frames
// in a browser, and the bots' scores. Usage: ./run bench

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { botGames, LAUNCH_OPTIONS, midGame, serveSite, storeRecords } from "../scripts/browser.ts";
import { readCatalogue } from "../scripts/catalogue-plugin.ts";

const BOT_GAMES = 21;
const MOST_BOT_MOVES = 2000;
const PLAY_MILLISECONDS = 6000;

interface FrameLog {
  start: number;
  scriptMilliseconds: number;
  drawCalls: number;
}

declare global {
  var frameLog: FrameLog[];
}

function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] ?? Number.NaN;
}

function reportSize(): void {
  const sizes: Record<string, number> = {};
  for (const file of readdirSync("dist", { recursive: true, withFileTypes: true })) {
    if (file.isFile()) {
      const bytes = brotliCompressSync(readFileSync(join(file.parentPath, file.name))).length;
      const kind = file.name.split(".").at(-1) ?? "";
      sizes[kind] = (sizes[kind] ?? 0) + bytes;
    }
  }
  sizes.all = Object.values(sizes).reduce((sum, bytes) => sum + bytes);
  console.log("\nThe site with Brotli, in kB");
  console.table(
    Object.entries(sizes).map(([kind, bytes]) => ({ kind, kB: Math.ceil(bytes / 1e3) })),
  );
}

/** Runs in the page. Logs each animation frame that draws. */
function logFrames(): void {
  let drawCalls = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawElementsInstanced", "drawArraysInstanced"] as const) {
    const draw = gl[name];
    gl[name] = function (this: WebGL2RenderingContext, ...args: number[]): void {
      drawCalls++;
      Reflect.apply(draw, this, args);
    };
  }
  const request = window.requestAnimationFrame.bind(window);
  window.frameLog = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      drawCalls = 0;
      callback(time);
      if (drawCalls > 0) {
        frameLog.push({ start, scriptMilliseconds: performance.now() - start, drawCalls });
      }
    });
}

async function reportFrames(games: { id: string; modes: string[] }[]): Promise<void> {
  const site = await serveSite();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const rows = [];
  for (const { id, modes } of games) {
    for (const quality of ["low", "medium", "high"]) {
      const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
      await storeRecords(context, midGame(id, modes[0] ?? ""));
      await context.addInitScript(logFrames);
      const page = await context.newPage();
      await page.goto(`${site.address}?quality=${quality}#/${id}`);
      await page.getByRole("button", { name: /^Continue/ }).click();
      await page.locator("[data-screen=playing]").waitFor();
      await page.waitForTimeout(3000);
      const log = await page.evaluate(playBusily, PLAY_MILLISECONDS);
      const seconds = ((log.at(-1)?.start ?? 0) - (log[0]?.start ?? 0)) / 1000;
      rows.push({
        game: id,
        quality,
        "frames a second": Math.round((log.length - 1) / seconds),
        "script ms": Number(median(log.map((frame) => frame.scriptMilliseconds)).toFixed(1)),
        "draw calls": Math.max(...log.map((frame) => frame.drawCalls)),
      });
      await context.close();
    }
  }
  await browser.close();
  await site.close();
  console.log("\nMid-game in headless Chromium at 390×844");
  console.table(rows);
}

/** Runs in the page. Aims without rest, and makes a move every second. */
async function playBusily(milliseconds: number): Promise<FrameLog[]> {
  const tap = (code: string): void => {
    window.dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
    window.dispatchEvent(new KeyboardEvent("keyup", { code, key: code }));
  };
  frameLog.length = 0;
  const end = performance.now() + milliseconds;
  for (let step = 0; performance.now() < end; step++) {
    tap(step % 13 === 12 ? "ArrowDown" : step % 8 < 4 ? "ArrowLeft" : "ArrowRight");
    await new Promise((resolve) => setTimeout(resolve, 75));
  }
  return frameLog;
}

function reportBots(games: { id: string }[]): void {
  const limits = ["--games", String(BOT_GAMES), "--max-moves", String(MOST_BOT_MOVES)];
  const rows = games.flatMap(({ id }) =>
    ["random", "greedy", "lookahead"].map((skill) => {
      const played = botGames(id, "--skill", skill, ...limits);
      const score = median(played.map((game) => game.score));
      return { game: id, skill, score, moves: median(played.map((game) => game.moves)) };
    }),
  );
  console.log(`\nMedians of ${BOT_GAMES} bot games, each stopped at ${MOST_BOT_MOVES} moves`);
  console.table(rows);
}

const { games } = await readCatalogue();
reportSize();
await reportFrames(games);
reportBots(games);
