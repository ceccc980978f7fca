// A walk through every screen that needs no word of the language that is shown.

import { readFileSync } from "node:fs";
import { carelessGame } from "../../scripts/browser.ts";
import { blocksRun } from "../games/blocks/positions.ts";
import { expect, GAMES } from "./player.ts";

const top = Array.from({ length: 3 }, (_, place) => ({
  run: String(place + 10).padStart(16, "0"),
  score: 123_456 - place,
  date: Date.UTC(2026, 10, 28),
  note: "8192",
  milliseconds: 0,
}));
const EXPORT = "tests/arcade/fixtures/format-2/export-of-every-slot.json";

export const TOURIST = {
  ...blocksRun({ columns: [[4, 8, 4, 8, 4, 8, 16], [], [], [], []] }),
  ...Object.fromEntries(
    GAMES.map(({ id }) => [
      `journey/${id}`,
      { format: 3, stars: "321".repeat(20).slice(1), losses: 3 },
    ]),
  ),
  "scores/blocks/classic": { format: 2, days: [], finished: 3, recent: top, top },
  "scores/blocks/daily": { format: 2, days: [[20820, 20832]], finished: 0, recent: [], top: [] },
};

/** Each leg starts afresh, and calls `look` with a name at each stop. */
export function legsOf(player, query, look) {
  const { page } = player;
  const stop = async (screen, name = screen) => {
    await player.sees(screen);
    await look(name);
  };
  const press = (selector) => page.locator(selector).last().click();
  const choose = (row) => press(`[data-row="${row}"]`);
  const open = (route) => player.open(`${query}#/${route}`, TOURIST);
  const visit = async (row, name = row) => {
    await choose(row);
    await stop(row, name);
    await choose("back");
  };

  const shared = async () => {
    await open("");
    await page.locator(".home-tools").waitFor();
    await stop("home");
    await press(".wallet");
    await stop("awards");
    await choose("back");
    await press(".home-tools button");
    await stop("settings");
    for (const buffer of [readFileSync(EXPORT), Buffer.from("{")]) {
      const picker = page.waitForEvent("filechooser");
      await choose("import");
      await (await picker).setFiles({ name: "a.json", mimeType: "application/json", buffer });
      if (buffer.length > 1) {
        await stop("import");
        await choose("back");
        await press(".home-tools button");
      }
    }
    await page.locator(".notice").waitFor();
    await look("notice");
    await open("blocks/challenge/1.00000000deadbeef.1234.d41e16");
    await stop("start", "challenge");
    await open("blocks/daily");
    await page.locator("[data-stat=medal][aria-busy=false]").waitFor();
    await stop("start", "daily");
    await visit("calendar");
    await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm" }));
    await page.reload();
    await stop("trouble");
  };

  const ending = async () => {
    await open("blocks");
    await player.sees("start");
    for (const row of ["standings", "statistics", "replays"]) {
      await visit(row);
    }
    await choose("play");
    await press(".aid.hint");
    await stop("assist");
    await choose("back");
    await press(".hud .pause");
    await stop("paused");
    await choose("restart");
    await stop("confirm");
    await choose("back");
    await choose("play");
    await press(".tool.extra");
    await look("giving-up");
    await press(".tool.extra");
    await stop("results");
    await choose("replay");
    await stop("watching");
    await press(".hud .share");
    await stop("share");
  };

  const tetra = async () => {
    await open("tetra");
    await visit("controls");
    // With no frames, the countdown stands still.
    await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
    await choose("play");
    await stop("ready");
    await page.reload();
    await open("tetra/daily");
    await choose("play");
    await stop("playing", "tetra-timed");
    while ((await player.screen()) === "playing") {
      await page.keyboard.press("ArrowUp");
      await player.frames(4);
    }
    await stop("initials");
    await choose("back");
    await stop("results", "daily-results");
    await choose("challenge");
    await stop("share", "share-challenge");
  };

  const games = async () => {
    for (const { id } of GAMES) {
      await open(id);
      await stop("start", `${id}-start`);
      await visit("help", `${id}-help`);
      await press(".wallet");
      await page.locator(".gallery input").last().click();
      await stop("shop", `${id}-shop`);
      await page.keyboard.press("Escape");
      await choose("play");
      await stop("playing", `${id}-playing`);
      await page.keyboard.press("Escape");
      await choose("home");
      await expect(page).toHaveURL(/#\/$/);
    }
  };

  const modes = async () => {
    for (const { id, modes: all } of GAMES) {
      await open(id);
      await choose("mode");
      await stop("modes", `${id}-modes`);
      await choose(all.at(-1));
      await visit("help", `${id}-${all.at(-1)}-help`);
      await choose("play");
      await stop("playing", `${id}-${all.at(-1)}`);
    }
  };

  const journeys = async () => {
    for (const { id } of GAMES) {
      await open(`${id}/level/${id === "blocks" ? 55 : 60}`);
      await page.locator(".goals").waitFor();
      await stop("level", `${id}-level`);
      await choose("play");
      await stop("playing", `${id}-level-playing`);
    }
    await page.keyboard.press("Escape");
    await stop("paused", "level-paused");
    await choose("back");
    await stop("journey");
    await open("tetra/level/1");
    await page.locator(".goals").waitFor();
    await choose("play");
    while ((await player.screen()) !== "results") {
      await page.keyboard.press("ArrowUp");
      await player.frames(4);
    }
    await look("level-results");
  };
  const versus = async () => {
    await open("tetra/versus");
    await stop("versus");
    await press(".ladder input");
    await look("two-players");
    await visit("controls", "two-players-keys");
    await choose("play");
    await stop("playing", "match");
    await page.keyboard.press("Escape");
    await stop("paused", "match-paused");
    await visit("help", "match-help");
    await choose("play");
    while ((await player.screen()) !== "results") {
      await page.keyboard.press("ArrowUp");
      await player.frames(4);
    }
    await look("match-results");
    await choose("replay");
    await stop("watching", "match-replay");
  };

  const review = async () => {
    await player.open(`${query}#/blocks/review`, {
      "latest/blocks/classic": carelessGame("blocks"),
    });
    await page.locator("[data-stat=accuracy]").waitFor();
    await look("review");
    await choose("next");
    await look("best-move");
    await choose("next");
    await look("turning-point");
    await choose("try");
    await look("try");
  };
  return { shared, ending, tetra, games, modes, journeys, versus, review };
}
