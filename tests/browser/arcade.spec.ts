import { readFileSync } from "node:fs";
import { blocksRun, blocksState, giveUp } from "../games/blocks/positions.ts";
import { expect, PHONE, Player, test } from "./player.ts";

test.use(PHONE);

test("the home page shows before the engine has come", async ({ page, player }) => {
  const engine = Promise.withResolvers();
  await page.route("**/*.wasm", (route) => engine.promise.then(() => route.continue()));
  await page.goto(player.address, { waitUntil: "commit" });
  await page.getByRole("link", { name: /2048 Blocks Merge/ }).tap();
  await player.sees("loading");
  engine.resolve();
  await player.sees("start");
});

test("a newcomer waits for another game's code once another tab has played it", async ({
  context,
  page,
  player,
}) => {
  const part = Promise.withResolvers();
  await page.route("**/*-blocks-*.wasm", (route) => part.promise.then(() => route.continue()));
  await player.open("#/tenten");
  await player.sees("start");
  const heard = page.evaluate(
    () => new Promise((tell) => addEventListener("storage", () => tell())),
  );
  await new Player(await context.newPage(), player.address).open("", blocksRun());
  await heard;
  await page.keyboard.press("Escape");
  part.resolve();
  await expect(page.getByRole("link", { name: /2048 Blocks Merge/ })).toContainText("Continue");
});

test("routes, Back and Forward work, and a card shows its run", async ({ page, player }) => {
  await player.open("#/no-such-game", blocksRun());
  await expect(page).toHaveURL(/#\/$/);
  const card = page.getByRole("link", { name: /2048 Blocks Merge/ });
  await expect(card).toContainText(/Best 100\s*Continue/);
  await card.tap();
  await player.button(/^Continue/).tap();
  await expect(page).toHaveTitle("2048 Blocks Merge · Quintet");
  for (const screen of ["paused", "start", "home"]) {
    await page.goBack();
    await player.sees(screen);
  }
  await page.goForward();
  await player.button(/^Continue/).tap();
  await player.button("Pause").tap();
  await player.button("Home").tap();
  await player.sees("home");
  await expect(page).toHaveURL(/#\/$/);
});

test("restart asks first", async ({ player }) => {
  await player.begin("blocks", blocksRun());
  await player.button("Pause").tap();
  await player.button("Restart").tap();
  await player.button("Keep it").tap();
  expect((await blocksState(player)).score).toBe(100);
  await player.button("Restart").tap();
  await player.sees("confirm");
  await player.button("Restart").tap();
  await player.sees("playing");
  expect(await player.score()).toBe(0);
});

test("settings take effect at once and outlast a reload", async ({ page, player }) => {
  await player.open("#/blocks");
  await expect(page.locator("canvas")).toBeVisible();
  await player.button("Settings").tap();
  await page.getByRole("switch", { name: "Music" }).tap();
  await page.getByRole("radio", { name: "Light" }).tap();
  await page.getByRole("radio", { name: "Medium" }).tap();
  await expect(page.locator("canvas")).toHaveAttribute("data-tier", "medium");
  await page.reload();
  await player.button("Settings").tap();
  await expect(page.getByRole("switch", { name: "Music" })).not.toBeChecked();
  await expect(page.getByRole("switch", { name: "Effects" })).toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-tone", "light");
  await expect(page.locator("canvas")).toHaveAttribute("data-tier", "medium");
});

test("a score that is setting the best counts up in step with it", async ({ page, player }) => {
  await player.begin("blocks", blocksRun({ columns: [[4096], [], [], [], []], current: 4096 }));
  await page.evaluate(() => {
    const counts = [...document.querySelectorAll(".hud .count")];
    window.pairs = [];
    new MutationObserver(() => {
      // After the frame's last callback, and so as it is painted.
      setTimeout(() => pairs.push(counts.map((count) => count.textContent)));
    }).observe(counts[0], { childList: true });
  });
  await page.keyboard.press("1");
  await page.waitForFunction(() => pairs.at(-1)?.[0] === "8,292");
  expect((await page.evaluate(() => pairs)).filter(([score, best]) => score !== best)).toEqual([]);
});

test("the results are saved as a picture, with the final board in it", async ({ page, player }) => {
  await player.begin("blocks", blocksRun({ columns: [[4, 8, 4, 8, 4, 8, 16], [], [], [], []] }));
  await giveUp(player);
  const bytes = readFileSync(await player.download("Share"));
  const { size, shades } = await page.evaluate(async (text) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${text}` });
    await picture.decode();
    const paper = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    paper.drawImage(picture, 0, 0);
    // Across the board's middle, where the sky alone would hardly change.
    const reds = paper.getImageData(240, 560, 600, 1).data.filter((_, place) => place % 4 === 0);
    return { size: [picture.width, picture.height], shades: Math.max(...reds) - Math.min(...reds) };
  }, bytes.toString("base64"));
  expect(size).toEqual([1080, 1350]);
  expect(shades).toBeGreaterThan(80);
});

test("the arrows scroll a page of help that does not fit", async ({ page, player }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await player.open("#/blocks");
  await player.button("How to play").tap();
  await page.keyboard.press("ArrowDown");
  expect(await page.locator(".sheet-body").evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
});

test("stored text is only ever text", async ({ page, player }) => {
  const top = [{ run: "1", score: 5, date: 0, note: "<img src=x>", milliseconds: 0 }];
  const scores = { format: 1, finished: 0, recent: [], top };
  await player.open("#/blocks", { "scores/blocks/classic": scores });
  await player.button("Standings").tap();
  await expect(page.getByRole("cell", { name: "<img src=x>" })).toBeVisible();
});

test("a first visit waits for one game's code, and for another's only when it is picked", async ({
  page,
  player,
}) => {
  const others = Promise.withResolvers();
  await page.route(/engine-(worker|page-(tetra|tenten|balls|bubbles))/, (route) =>
    others.promise.then(() => route.continue()),
  );
  await player.open("#/blocks", undefined, "commit");
  await player.button(/^Play/).click();
  await player.playUntil(async () => (await player.score()) > 0);
  await page.evaluate(() => Object.assign(location, { hash: "#/balls" }));
  await player.frames(3);
  others.resolve();
  await player.sees("start");
  await expect(page).toHaveTitle(/Balls/);
  await expect(page).toHaveURL(/#\/balls$/);
});
