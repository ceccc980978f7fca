// The site as an app: installed, offline, and updated. Each test serves a copy that it may change.

import { hash } from "node:crypto";
import { cpSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { serveSite } from "../../scripts/browser.ts";
import { blocksRun, cell } from "../games/blocks/positions.ts";
import { test as base, expect, GAMES, PHONE, Player } from "./player.ts";

const FOLDER = `build/site-under-test-${process.env.TEST_PARALLEL_INDEX}`;

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await serveSite({ folder: FOLDER });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
});

test.use({ ...PHONE, serviceWorkers: "allow", hurried: true });

test.beforeEach(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync("dist", FOLDER, { recursive: true });
});

function cached(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/** Turns the copy into another build, in which every script and the wasm have a new name. */
function publishUpdate() {
  const paths = globSync("{assets,languages}/**/*.{js,wasm}", { cwd: FOLDER });
  for (const file of ["index.html", "sw.js", ...paths.filter((path) => path.endsWith(".js"))]) {
    const text = paths
      .map((path) => basename(path))
      .reduce(
        (old, name) => old.replaceAll(name, `new-${name}`),
        readFileSync(`${FOLDER}/${file}`, "utf8"),
      )
      .replace("<html ", '<html data-build="new" ')
      .replace(/(url:"index.html",revision:")/, "$1new");
    // The page allows its inline script by a hash.
    const inline = hash(
      "sha256",
      /<script data-[^>]*>(.*?)<\/script>/s.exec(text)?.[1] ?? "",
      "base64",
    );
    writeFileSync(`${FOLDER}/${file}`, text.replace(/'sha256-[^']+'/, `'sha256-${inline}'`));
  }
  for (const path of paths) {
    renameSync(`${FOLDER}/${path}`, `${FOLDER}/${dirname(path)}/new-${basename(path)}`);
  }
}

test("a game's picture follows the theme's tone, offline too", async ({
  context,
  page,
  player,
}) => {
  await player.open();
  await cached(page);
  await context.setOffline(true);
  /** Runs in the page. How bright the foot of the picture is, from 0 to 255. */
  const brightness = async () => {
    const picture = new Image();
    picture.src = getComputedStyle(document.body).backgroundImage.slice(5, -2);
    await picture.decode();
    const paper = new OffscreenCanvas(16, 10).getContext("2d");
    paper.drawImage(picture, 0, 0, 16, 10);
    return paper.getImageData(8, 9, 1, 1).data[1];
  };
  await player.open("#/tetra");
  await player.button("Settings").tap();
  expect(await page.evaluate(brightness)).toBeLessThan(60);
  await page.getByRole("radio", { name: "Light" }).tap();
  await expect.poll(() => page.evaluate(brightness)).toBeGreaterThan(140);
});

test("after one visit to the home page, every game plays and hints offline", async ({
  context,
  page,
  player,
}) => {
  await player.open();
  await cached(page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.close();
  rmSync(FOLDER, { recursive: true });
  await context.setOffline(true);

  for (const { id } of GAMES) {
    const offline = new Player(await context.newPage(), player.address);
    await offline.open(`?quality=low#/${id}`);
    await offline.button(/^Play/).tap();
    await offline.sees("playing");
    await offline.playUntil(async () => (await offline.score()) > 0);
    await offline.button("Hint").tap();
    await offline.button("Show the hint").tap();
    await expect(offline.page.locator(".stage [role=status]")).toContainText(/hint/i);
    await offline.open(`?quality=low#/${id}/level/1`);
    await expect(offline.button(/^Play/)).toBeEnabled();
    await expect(offline.page.locator("#host")).toBeAttached();
    await offline.page.close();
  }
});

test("a language that has been used works offline, after an update too", async ({
  context,
  page,
  player,
}) => {
  const kept = () =>
    page.evaluate(async () => {
      const names = await caches.keys();
      const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return lists
        .flat()
        .flatMap(({ url }) => /languages\/(\w+\/\w+)/.exec(url)?.[1] ?? [])
        .sort();
    });
  const FACES = Array(2).fill("ru/nunito");
  await player.open("?lang=ru");
  await cached(page);
  await expect.poll(kept).toEqual([...FACES, "ru/words"]);
  // So that only the service worker can fetch the next build's words.
  await player.open();
  publishUpdate();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("html")).toHaveAttribute("data-build", "new");
  await expect.poll(kept).toEqual(["ru/new", ...FACES]);

  rmSync(FOLDER, { recursive: true });
  await context.setOffline(true);
  await player.open("?lang=ru#/blocks");
  await player.button(/^Играть/).tap();
  await player.sees("playing");
  expect(await page.evaluate(() => document.fonts.check("1em Wording", "Ж"))).toBe(true);
});

test("it installs as an app that may be turned, with icons and a shortcut to each game", async ({
  page,
  player,
}) => {
  await player.open();
  await cached(page);
  const browser = await page.context().newCDPSession(page);
  const { url, errors, data } = await browser.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ display: "standalone" });
  expect(manifest).not.toHaveProperty("orientation");
  expect(manifest.shortcuts.map((shortcut) => new URL(shortcut.url, url).href)).toEqual(
    GAMES.map(({ id }) => `${player.address}#/${id}`),
  );
  const touchIcon = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...manifest.icons, { src: touchIcon, sizes: "192x192" }]) {
    const size = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }

  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    window.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await player.button("Install Quintet").tap();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test("an update waits for the home page, in each tab", async ({ context, page, player }) => {
  await player.begin("blocks", blocksRun());
  await cached(page);
  publishUpdate();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await player.drag(await cell(player, 0));
  await expect.poll(() => player.score()).toBe(128);

  // A tab at home takes the update, and the old build's files go, under the first tab's feet.
  const other = await context.newPage();
  await other.goto(player.address);
  await expect(other.locator("html")).toHaveAttribute("data-build", "new");
  await other.close();
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await player.button("Resume").tap();
  await player.button("Hint").tap();
  await player.button("Show the hint").tap();
  await expect(page.locator(".stage [role=status]")).toContainText(/hint/i);
  await expect(page.locator("html")).not.toHaveAttribute("data-build");

  await player.button("Pause").tap();
  await player.button("Home").tap();
  await expect(page.locator("html")).toHaveAttribute("data-build", "new");
  await page.locator("[data-game=blocks]", { hasText: "Continue" }).tap();
  await player.button(/^Continue/).tap();
  expect(await player.score()).toBe(128);
});

test("the page's policy stops inline scripts and styles, and any other origin", async ({
  page,
  player,
  faults,
}) => {
  const elsewhere = await serveSite();
  await player.open();
  const outcome = await page.evaluate(async (address) => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    const style = Object.assign(document.createElement("style"), { textContent: "p { top: 0 }" });
    document.head.append(script, style);
    const fetched = await fetch(address, { mode: "no-cors" }).then(Boolean, () => false);
    return { ran: window.ran === true, styled: style.sheet !== null, fetched };
  }, elsewhere.address);
  await elsewhere.close();
  expect(outcome).toEqual({ ran: false, styled: false, fetched: false });
  expect(faults.splice(0).filter((fault) => !fault.includes("Content Security Policy"))).toEqual(
    [],
  );
});
