import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { serveSite } from "../../scripts/browser.ts";
import { readCatalogue } from "../../scripts/catalogue-plugin.ts";
import { hasWebKit, startWebKit, until } from "./driver.ts";

const { games } = await readCatalogue();
const ARROW_UP = "\ue013";

function drag(browser, from, to) {
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const actions = [moveTo(from), { type: "pointerDown", button: 0 }];
  actions.push(moveTo(to), { type: "pointerUp", button: 0 });
  return browser.perform({ type: "pointer", id: "mouse", actions });
}

async function play(browser, address, id) {
  const sees = (screen) =>
    until(screen, async () => {
      const now = await browser.run(() => document.documentElement.dataset.screen);
      assert.notEqual(now, "trouble");
      return now === screen;
    });
  await browser.open(`${address}?quality=low&game=${id}#/${id}`);
  await sees("start");
  await browser.run(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI));
    document.querySelector(".start .primary").click();
  });
  await sees("playing");

  const { x, y, width, height } = await browser.run(() =>
    document.querySelector("[data-stage]").getBoundingClientRect().toJSON(),
  );
  let round = 0;
  // A drag up from the bottom plays a move in four of the games, and the key in the fifth.
  await until(`a score in ${id}`, async () => {
    // The deal is left to chance, and a careless game may be lost with no score.
    await browser.run(() => document.querySelector(".outcome .primary")?.click());
    const across = 0.15 + ((round++ * 0.23) % 0.7);
    await drag(
      browser,
      [x + width * across, y + height * 0.9],
      [x + width * across, y + height * 0.4],
    );
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: ARROW_UP }));
    await browser.perform({ type: "key", id: "keys", actions });
    return browser.run(() => document.querySelector("[data-stat=score]").dataset.value > 0);
  });
  writeFileSync(`build/webkit-${id}.png`, await browser.screenshot());
  assert.deepEqual(await browser.run(() => faults), []);
  await until(`a save of the score in ${id}`, async () => {
    const stored = Object.entries(await browser.run(() => ({ ...localStorage })));
    return stored.some(([key, text]) => key.includes(`/${id}/`) && /"score":[1-9]/.test(text));
  });
}

/** How bright the foot of the window is on the screen, from 0 to 255. */
async function brightnessAtFoot(browser) {
  const picture = (await browser.screenshot()).toString("base64");
  return browser.run(`async () => {
    const image = Object.assign(new Image(), { src: "data:image/png;base64,${picture}" });
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, 0, 4 - image.height);
    return pen.getImageData(0, 0, 1, 1).data[1];
  }`);
}

async function changeTone(browser, address) {
  await browser.open(`${address}?quality=low#/tetra`);
  await until("the picture", () => browser.run(() => document.body.style.length > 0));
  await browser.run(() => {
    document.getElementById("surface").hidden = true;
  });
  for (const tone of ["light", "dark", "light", "dark"]) {
    await browser.run(`() => { document.documentElement.dataset.tone = "${tone}" }`);
    await until(
      `a ${tone} picture`,
      async () => (await brightnessAtFoot(browser)) > 100 === (tone === "light"),
    );
  }
}

const skip = !hasWebKit && "WebKitWebDriver and xvfb-run are not installed";

test("in WebKit", { skip }, async (suite) => {
  const site = await serveSite();
  suite.after(site.close);
  const browser = await startWebKit();
  suite.after(browser.close);
  for (const { id } of games) {
    await suite.test(`${id} starts, scores and saves`, () => play(browser, site.address, id));
  }
  await suite.test("a game's picture follows the tone", () => changeTone(browser, site.address));
});
