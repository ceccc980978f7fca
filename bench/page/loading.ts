// The site's size, and how soon a first visit shows something.

import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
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

/** A host that compresses as it sends takes a middling level, and skips what is packed already. */
const GZIP_LEVEL = 5;
const PACKED = new Set([".png", ".woff2"]);

function siteFiles(): { name: string; kind: string; bytes: Buffer }[] {
  return globSync("**/*.*", { cwd: "dist" }).map((name) => ({
    name,
    kind: extname(name),
    bytes: readFileSync(`dist/${name}`),
  }));
}

/** Writes each file's Brotli twin. */
function compress(): void {
  rmSync(COMPRESSED, { recursive: true, force: true });
  for (const { name, bytes } of siteFiles()) {
    mkdirSync(dirname(`${COMPRESSED}/${name}`), { recursive: true });
    writeFileSync(`${COMPRESSED}/${name}.br`, brotliCompressSync(bytes));
  }
}

export function reportSize(): void {
  const files = siteFiles().map(({ name, kind, bytes }) => ({
    kind,
    language: /^languages\/([^/]+)/.exec(name)?.[1],
    gzip: (PACKED.has(kind) ? bytes : gzipSync(bytes, { level: GZIP_LEVEL })).length,
    brotli: brotliCompressSync(bytes).length,
  }));
  const row = (kind: string, chosen: typeof files): Record<string, string | number> => {
    const kilobytes = (coding: "gzip" | "brotli"): number =>
      rounded(chosen.reduce((sum, file) => sum + file[coding], 0) / 1e3, 1);
    return { kind, gzip: kilobytes("gzip"), Brotli: kilobytes("brotli") };
  };
  const site = files.filter(({ language }) => language === undefined);
  const groups = [
    ...Map.groupBy(site, ({ kind }) => kind),
    ["all, in English", site] as const,
    ...Map.groupBy(
      files.filter((file) => !site.includes(file)),
      ({ language }) => `+ ${language}`,
    ),
  ];
  report(
    "The site in kB: with gzip, as GitHub Pages sends it, and with Brotli",
    groups.map(([kind, chosen]) => row(kind, chosen)),
  );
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
