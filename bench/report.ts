// Prints the figures of docs/performance.md that need the built site.
// Usage: node bench/report.ts [SECTION...], through ./run bench
// QUINTET_BASELINE names another build's dist/, which `loading`, `frames` and `tiers` measure in turn.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS, serveSite } from "../scripts/browser.ts";
import { readCatalogue } from "../scripts/catalogue-plugin.ts";
import { reportCoach } from "./page/coach.ts";
import { reportAllocation, reportFrames, reportMatches, reportRest } from "./page/frames.ts";
import { reportLoading, reportSize } from "./page/loading.ts";
import { reportMemory } from "./page/memory.ts";
import { median, type Rig, report, rounded } from "./page/rig.ts";

interface Levels {
  file: string;
  peak: number;
  rms: number;
}

function reportLoudness({ games }: Rig): void {
  const decibels = (level: number): number => rounded(20 * Math.log10(level), 1);
  const rows = games.map(({ id }) => {
    const output = execFileSync("build/release/quintet", ["sounds", id, "build/sounds"]);
    const sounds = String(output)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as Levels);
    const music = sounds.pop();
    return {
      game: id,
      "music RMS": decibels(music?.rms ?? 0),
      "effects' median RMS": decibels(median(sounds.map(({ rms }) => rms))),
      "highest peak": decibels(Math.max(music?.peak ?? 0, ...sounds.map(({ peak }) => peak))),
    };
  });
  report("Loudness, in dB below full scale", rows);
}

const SECTIONS: Record<string, (rig: Rig) => unknown> = {
  size: reportSize,
  loading: reportLoading,
  frames: reportFrames(["auto"]),
  tiers: reportFrames(["medium", "high"]),
  matches: reportMatches,
  rest: reportRest,
  allocation: reportAllocation,
  memory: reportMemory,
  coach: reportCoach,
  loudness: reportLoudness,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) {
  console.error(`run: bench takes ${Object.keys(SECTIONS).join(", ")}; not "${unknown}"`);
  process.exit(2);
}
const site = await serveSite();
const browser = await chromium.launch(LAUNCH_OPTIONS);
const folders = ["dist", process.env.QUINTET_BASELINE ?? []].flat();
const rig = { browser, folders, address: site.address, games: (await readCatalogue()).games };
for (const name of names) {
  await SECTIONS[name]?.(rig);
}
await browser.close();
await site.close();
