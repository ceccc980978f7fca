// What the measurements in a browser share.

import type { Browser, Page } from "@playwright/test";
import { midGame, serveSite, storeRecords } from "../../scripts/browser.ts";
import type { Hosting } from "../../scripts/file-server.ts";
import type { Listing } from "../../web/bridge/messages.ts";
import { installProbe } from "./probe.ts";

export interface Rig {
  browser: Browser;
  address: string;
  games: Listing[];
  /** The folders of the sites to measure in turn: this build's, and perhaps a baseline. */
  folders: string[];
}

/** Serves each of the rig's sites, for as long as `measure` takes. */
export async function withSites<Result>(
  rig: Rig,
  hosting: (folder: string) => Partial<Hosting>,
  measure: (sites: (Rig & { folder: string })[]) => Promise<Result>,
): Promise<Result> {
  const served = await Promise.all(
    rig.folders.map(async (folder) => ({ folder, ...(await serveSite(hosting(folder))) })),
  );
  const result = await measure(served.map((site) => ({ ...rig, ...site })));
  await Promise.all(served.map(({ close }) => close()));
  return result;
}

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] ?? Number.NaN;
}

export function rounded(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}

export function report(title: string, rows: object[]): void {
  console.log(`\n${title}`);
  console.table(rows);
}

/** A new phone-sized profile, with the probe in it. Close its context when done. */
export async function newPhone(rig: Rig, records: Record<string, unknown> = {}): Promise<Page> {
  const context = await rig.browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  await storeRecords(context, records);
  await context.addInitScript(installProbe);
  return context.newPage();
}

export async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole("button", { name }).dispatchEvent("click");
}

export function reaches(page: Page, screen: string): Promise<void> {
  return page.locator(`html[data-screen=${screen}]`).waitFor({ state: "attached" });
}

/** In play, `share` of the way through a careless game, once the sounds have been baked. */
export async function resume(
  rig: Rig,
  game: Listing,
  share: number,
  quality = "auto",
): Promise<Page> {
  const page = await newPhone(rig, midGame(game.id, game.modes[0] ?? "", share));
  await page.goto(`${rig.address}?quality=${quality}#/${game.id}`);
  await reaches(page, "start");
  await page.waitForTimeout(3000);
  await press(page, /^Continue/);
  await reaches(page, "playing");
  return page;
}
