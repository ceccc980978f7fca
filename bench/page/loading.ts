// The site's size, and how soon a first visit shows something.

import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { serveSite } from "../../scripts/browser.ts";
import { median, newPhone, type Rig, report, rounded } from "./rig.ts";

const COMPRESSED = "build/dist-brotli";
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};
const VISITS = 3;

/** Writes each file's Brotli twin, and returns the sizes by kind of file. */
function compress(): Record<string, number> {
  rmSync(COMPRESSED, { recursive: true, force: true });
  const sizes: Record<string, number> = {};
  for (const file of globSync("**/*.*", { cwd: "dist" })) {
    const bytes = brotliCompressSync(readFileSync(`dist/${file}`));
    mkdirSync(dirname(`${COMPRESSED}/${file}`), { recursive: true });
    writeFileSync(`${COMPRESSED}/${file}.br`, bytes);
    sizes[extname(file)] = (sizes[extname(file)] ?? 0) + bytes.length;
  }
  return sizes;
}

export function reportSize(): void {
  const sizes = compress();
  sizes.all = Object.values(sizes).reduce((sum, bytes) => sum + bytes);
  const rows = Object.entries(sizes).map(([kind, bytes]) => ({
    kind,
    kB: rounded(bytes / 1e3, 1),
  }));
  report("The site with Brotli", rows);
}

interface Timings {
  painted: number;
  wasm: number;
  drawn: number;
}

async function firstVisit(rig: Rig, address: string): Promise<Timings> {
  const page = await newPhone(rig);
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.goto(address);
  await page.getByRole("button", { name: "Settings" }).waitFor();
  await page.waitForFunction(() => location.hash === "" || probe.frames.length > 0);
  const timings = await page.evaluate((): Timings => {
    const wasm = performance.getEntriesByType("resource").find(({ name }) => /wasm$/.test(name));
    const [first] = probe.frames;
    return {
      painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Number.NaN,
      wasm: (wasm?.startTime ?? Number.NaN) + (wasm?.duration ?? 0),
      drawn: first === undefined ? 0 : first.start + first.scriptMilliseconds,
    };
  });
  await page.context().close();
  return timings;
}

export async function reportLoading(rig: Rig): Promise<void> {
  compress();
  const site = await serveSite({ folder: COMPRESSED, compressed: true });
  const rows = [];
  for (const route of ["", ...rig.games.map(({ id }) => `#/${id}`)]) {
    const visits: Timings[] = [];
    while (visits.length < VISITS) {
      visits.push(await firstVisit(rig, site.address + route));
    }
    const seconds = (key: keyof Timings): number =>
      rounded(median(visits.map((visit) => visit[key])) / 1000, 2);
    const shown = route === "" ? seconds("painted") : seconds("drawn");
    rows.push({ route: route || "home", "readable or drawn": shown, "wasm came": seconds("wasm") });
  }
  await site.close();
  report(`Seconds into a first visit at 1.6 Mbit/s and 150 ms: medians of ${VISITS}`, rows);
}
