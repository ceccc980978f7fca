// Browser tests wait on state, never on time. Every one of them also fails on a console error, an
// uncaught exception or a request to another host.

import { test as base, expect } from "@playwright/test";
import { serveSite, storeRecords } from "../../scripts/browser.ts";
import { readCatalogue } from "../../scripts/catalogue-plugin.ts";
import { hurry } from "./time.ts";

export const { games: GAMES } = await readCatalogue();

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** With its browser's bars drawn. */
export const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const DESKTOP = { viewport: { width: 1100, height: 640 } };

/** Someone using the page. A point is `[x, y]` in CSS pixels. */
export class Player {
  #touchScreen;

  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  async open(route = "", records = undefined, waitUntil = "load") {
    if (records !== undefined) {
      await storeRecords(this.page.context(), records);
    }
    await this.page.goto(this.address + route, { waitUntil });
  }

  /** Opens a game, and plays or continues it. */
  async begin(game, records = undefined) {
    await this.open(`#/${game}`, records);
    await this.button(/^(Play|Continue)/).click();
    await this.sees("playing");
    await this.isDeliberate();
  }

  /** From a start screen. */
  async chooseMode(name) {
    await this.button(/^Mode/).click();
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .first()
      .click();
    await this.sees("start");
  }

  /** Waits until no tap or key would be taken for a stray one. */
  isDeliberate() {
    return this.page.waitForFunction(() => document.querySelector(".shield").hidden);
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  sees(screen) {
    return expect(this.page.locator("html")).toHaveAttribute("data-screen", screen);
  }

  screen() {
    return this.page.locator("html").getAttribute("data-screen");
  }

  async score() {
    return Number(await this.page.locator("[data-stat=score]").getAttribute("data-value"));
  }

  stored(key) {
    return this.page.evaluate((name) => JSON.parse(localStorage.getItem(`quintet/${name}`)), key);
  }

  /** Everything that is stored, as text. */
  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Tries the keys that play a move in one game or another, until `done` says that it is enough. */
  async playUntil(done) {
    for (let round = 0; !(await done()); round++) {
      // Far enough, from side to side, that bubbles do not pile up in one tower.
      const sideways = Array(7).fill((round + 3) % 12 < 6 ? "ArrowLeft" : "ArrowRight");
      expect(await this.screen()).toMatch(/playing|ready/);
      for (const key of [String(1 + (round % 3)), ...sideways, "ArrowUp", "Enter"]) {
        await this.page.keyboard.press(key);
      }
      await this.frames(3);
    }
  }

  /** Presses a button that saves a file, and returns the file's path. */
  async download(name) {
    const saved = this.page.waitForEvent("download");
    await this.button(name).click();
    return (await saved).path();
  }

  /** Presses a button that opens a file, and picks one with this content. */
  async upload(name, buffer) {
    const picker = this.page.waitForEvent("filechooser");
    await this.button(name).click();
    await (await picker).setFiles({ name: "picked.json", mimeType: "application/json", buffer });
  }

  /** The point at these shares of the width and height of the board's bounds, from its top left. */
  onBoard(across, down) {
    return this.page.locator("[data-stage]").evaluate(
      (stage, [x, y]) => {
        const room = stage.getBoundingClientRect();
        const aspect = Number(getComputedStyle(stage).getPropertyValue("--aspect"));
        const height = Math.min(room.height, room.width / aspect);
        return [
          room.x + room.width / 2 + (x - 0.5) * height * aspect,
          room.y + room.height / 2 + (y - 0.5) * height,
        ];
      },
      [across, down],
    );
  }

  /** A real touch event: `touchStart` or `touchMove` with every finger that is down, `touchEnd`
   * with those that lift (none for all), or `touchCancel`. A finger is a point and perhaps an id. */
  async touch(type, ...fingers) {
    const touchPoints = fingers.map(([x, y, id = 0]) => ({ x, y, id }));
    await this.#dispatch({ type, touchPoints });
  }

  /** One finger lands on the first point, passes through the rest, and lifts. */
  async drag(from, ...path) {
    await this.touch("touchStart", from);
    for (const point of path) {
      await this.touch("touchMove", point);
    }
    await this.touch("touchEnd");
  }

  /** A straight drag whose events say that it took `seconds`, however slow the machine is. */
  async swipe([fromX, fromY], [toX, toY], seconds) {
    const start = Date.now() / 1000 - seconds;
    const send = (type, share, touchPoints) =>
      this.#dispatch({ type, touchPoints, timestamp: start + share * seconds });
    const at = (share) => [{ x: fromX + (toX - fromX) * share, y: fromY + (toY - fromY) * share }];
    await send("touchStart", 0, at(0));
    await send("touchMove", 0.5, at(0.5));
    await send("touchMove", 1, at(1));
    await send("touchEnd", 1, []);
  }

  async #dispatch(event) {
    this.#touchScreen ??= await this.page.context().newCDPSession(this.page);
    await this.#touchScreen.send("Input.dispatchTouchEvent", event);
  }

  /** Lets this many of the browser's frames go by. */
  frames(count) {
    return this.page.evaluate(async (left) => {
      for (let frame = 0; frame < left; frame++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }
}

/** Runs in the page. */
function skipSounds() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order, transfer) {
    if (order.type === "think") {
      postMessage.call(this, order, transfer);
    }
  };
}

export const test = base.extend({
  /** Making them takes processor time, so only the tests that listen ask for them. */
  sounds: [false, { option: true }],

  /** Boards move at four times their pace, for tests that would spend most of their time watching. */
  hurried: [false, { option: true }],

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  /** What went wrong in any page. A test that expects an error takes it out. */
  faults: async ({ context, site }, use) => {
    const faults = [];
    context.on("console", (message) => {
      // Three.js warns of what is deprecated, and of what it cannot do.
      if (
        message.type() === "error" ||
        (message.type() === "warning" && message.text().startsWith("THREE."))
      ) {
        faults.push(message.text());
      }
    });
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (![site.address, "data:", "blob:"].some((start) => request.url().startsWith(start))) {
        faults.push(`a request to ${request.url()}`);
      }
    });
    await use(faults);
    expect(faults).toEqual([]);
  },

  player: async ({ context, page, site, sounds, hurried, faults: _watched }, use) => {
    if (hurried) {
      await context.addInitScript(hurry, 4);
    }
    if (!sounds) {
      await context.addInitScript(skipSounds);
    }
    // Every test is dealt the same games, on the same day.
    await context.addInitScript(() => {
      crypto.getRandomValues = (array) => array.fill(array instanceof BigUint64Array ? 7n : 7);
      const [start, now] = [Date.now(), Date.now];
      Date.now = () => Date.UTC(2027, 0, 15, 12) + now() - start;
    });
    await use(new Player(page, site.address));
  },
});

export { expect };
