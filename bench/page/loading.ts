// The site's size, and how soon a first visit shows something.

import { hash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Hosting } from "../../scripts/file-server.ts";
import { median, newPhone, press, type Rig, reaches, report, rounded, withSites } from "./rig.ts";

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

function siteFiles(folder = "dist"): { name: string; kind: string; bytes: Buffer }[] {
  return globSync("**/*.*", { cwd: folder }).map((name) => ({
    name,
    kind: extname(name),
    bytes: readFileSync(`${folder}/${name}`),
  }));
}

/** Writes each file's Brotli twin, and returns the folder that they are in. */
function compressed(folder: string): string {
  const twins = `${COMPRESSED}/${hash("sha1", folder)}`;
  rmSync(twins, { recursive: true, force: true });
  for (const { name, bytes } of siteFiles(folder)) {
    mkdirSync(dirname(`${twins}/${name}`), { recursive: true });
    writeFileSync(`${twins}/${name}.br`, brotliCompressSync(bytes));
  }
  return twins;
}

/** The files that a newcomer has asked for when the board is ready, if the rest are refused. */
async function neededToPlay(rig: Rig, game: string): Promise<Set<string>> {
  const page = await newPhone(rig);
  const asked = new Set<string>();
  await page.route("**", (route) => {
    const name = route.request().url().slice(rig.address.length) || "index.html";
    if (
      new RegExp(
        `worker|engine-page-(files|${rig.games
          .map(({ id }) => id)
          .filter((id) => id !== game)
          .join("|")})`,
      ).test(name)
    ) {
      return route.abort();
    }
    asked.add(name.replace(/\?.*/, ""));
    return route.continue();
  });
  await page.goto(`${rig.address}#/${game}`);
  await press(page, /^Play/);
  await reaches(page, "playing");
  await page.waitForLoadState("networkidle");
  await page.context().close();
  return asked;
}

export async function reportSize(rig: Rig): Promise<void> {
  const files = siteFiles().map(({ name, kind, bytes }) => ({
    name,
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
  const firstMoves = [];
  for (const { id } of rig.games) {
    const needed = await neededToPlay(rig, id);
    firstMoves.push([
      `before a first move in ${id}`,
      files.filter(({ name }) => needed.has(name)),
    ] as const);
  }
  const groups = [
    ...firstMoves,
    ...Map.groupBy(site, ({ kind }) => kind),
    ["all, in English", site] as const,
    ...Map.groupBy(
      files.filter((file) => !site.includes(file)),
      ({ language }) => `+ ${language}`,
    ),
    ["the whole site", files] as const,
  ];
  report(
    "The site in kB: with gzip, as GitHub Pages sends it, and with Brotli",
    groups.map(([kind, chosen]) => row(kind, chosen)),
  );
}

interface Timings {
  painted: number;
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
    const [first] = probe.frames;
    return {
      painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Number.NaN,
      drawn: first === undefined ? 0 : first.start + first.scriptMilliseconds,
    };
  });
  await page.context().close();
  return timings;
}

export function reportLoading(rig: Rig): Promise<void> {
  const hosting = (folder: string): Partial<Hosting> => ({
    folder: compressed(folder),
    compressed: true,
  });
  return withSites(rig, hosting, async (sites) => {
    const rows = [];
    for (const route of ["", ...rig.games.map(({ id }) => `#/${id}`)]) {
      const times = sites.map((site) => ({ site, seconds: [] as number[] }));
      for (let visit = 0; visit < VISITS; visit++) {
        for (const { site, seconds } of times) {
          const { painted, drawn } = await firstVisit(rig, site.address + route);
          seconds.push((route === "" ? painted : drawn) / 1000);
        }
      }
      const medians = times.map(({ site, seconds }) => [site.folder, rounded(median(seconds), 2)]);
      rows.push({ route: route || "home", ...Object.fromEntries(medians) });
    }
    report(
      `Seconds until it is readable or drawn, at 1.6 Mbit/s and 150 ms: medians of ${VISITS}`,
      rows,
    );
  });
}
