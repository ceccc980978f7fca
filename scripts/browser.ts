// What the browser tests, the screenshots and the benchmarks share.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { BrowserContext, LaunchOptions } from "@playwright/test";
import { type Hosting, serveFiles } from "./file-server.ts";

/** ./run finds the browser. */
export const LAUNCH_OPTIONS: LaunchOptions = process.env.QUINTET_BROWSER
  ? { executablePath: process.env.QUINTET_BROWSER }
  : {};

export interface Site {
  address: string;
  close(): Promise<void>;
}

/** Serves dist/ on a free port, and under a sub-path, as a static host might. */
export async function serveSite(options: Partial<Hosting> = {}): Promise<Site> {
  const base = "/some/folder/";
  const { port, close } = await serveFiles({
    folder: "dist",
    host: "127.0.0.1",
    port: 0,
    base,
    ...options,
  });
  return { address: `http://127.0.0.1:${port}${base}`, close };
}

/** Stores records, by their keys, before the first page opens. A reload finds what play has left. */
export async function storeRecords(
  context: BrowserContext,
  records: Record<string, unknown>,
): Promise<void> {
  await context.addInitScript((given) => {
    if (location.protocol === "http:" && localStorage.getItem("prepared") === null) {
      localStorage.setItem("prepared", "yes");
      for (const [key, record] of Object.entries(given)) {
        const text = typeof record === "string" ? record : JSON.stringify(record);
        localStorage.setItem(`quintet/${key}`, text);
      }
    }
  }, records);
}

/** The record of a run with this snapshot. */
export function savedRun(game: string, mode: string, state: unknown): Record<string, unknown> {
  return { [`run/${game}/${mode}`]: { format: 1, seed: "1", state } };
}

/** The wallet of a player who has beaten so many of a game's rivals. */
export function ladderBeaten(game: string, rivals: number): Record<string, unknown> {
  const awards = { days: {}, badges: [], rivals: { [game]: rivals } };
  const empty = { name: "", earned: 0, elsewhere: {}, purchases: {}, carried: {}, writtenOff: 0 };
  return { wallet: { format: 3, ...empty, awards } };
}

export interface BotGame {
  score: number;
  moves: number;
  snapshot: unknown;
}

/** Runs `./run cli bot` with these arguments. The release build must be there. */
export function botGames(...args: string[]): BotGame[] {
  const lines = execFileSync("build/release/quintet", ["bot", ...args, "--snapshot"], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as BotGame);
}

/** The replay of a careless bot's first moves, in the default mode. */
export function carelessGame(game: string, moves = 12): unknown {
  const file = join(mkdtempSync(join(tmpdir(), "quintet-")), "replay.json");
  botGames(
    game,
    "--skill",
    "random",
    "--seed",
    "7",
    "--max-moves",
    String(moves),
    "--replay",
    file,
  );
  const replay: unknown = JSON.parse(readFileSync(file, "utf8"));
  rmSync(dirname(file), { recursive: true });
  return replay;
}

/** A saved run of the default mode, this share of the way through a careless bot's game. */
export function midGame(game: string, mode: string, share = 0.6): Record<string, unknown> {
  const options = [game, "--skill", "random", "--seed", "7"];
  const moves = Math.floor((botGames(...options)[0]?.moves ?? 0) * share);
  return savedRun(game, mode, botGames(...options, "--max-moves", String(moves))[0]?.snapshot);
}
