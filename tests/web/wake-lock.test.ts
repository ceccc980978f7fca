import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { WakeLock } from "../../web/wake-lock.ts";

const WATCHING = { type: "screen", base: "watching" };
const HOME = { type: "screen", base: "home" };
const PLAYING = { type: "hud", transport: { playing: true } };
const STOPPED = { type: "hud", transport: { playing: false } };

/** A wake lock in a stand-in for a browser. Each action returns how many locks are then held. */
function setUp() {
  const locks = [];
  const browser = { refuses: false };
  globalThis.document = Object.assign(new EventTarget(), { hidden: false });
  navigator.wakeLock = {
    async request() {
      if (browser.refuses) {
        throw new DOMException("", "NotAllowedError");
      }
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      locks.push(lock);
      return lock;
    },
  };
  const wakeLock = new WakeLock();
  const held = () => setImmediate().then(() => locks.filter(({ released }) => !released).length);
  return Object.assign(browser, {
    locks,
    follow(...messages) {
      for (const message of messages) {
        wakeLock.follow(message);
      }
      return held();
    },
    fire(type) {
      document.dispatchEvent(new Event(type));
      return held();
    },
  });
}

test("the screen is kept on while a replay plays, and no longer", async () => {
  const { follow } = setUp();
  assert.equal(await follow(WATCHING, PLAYING, PLAYING), 1);
  assert.equal(await follow(STOPPED), 0);
  assert.equal(await follow(PLAYING, STOPPED, PLAYING), 1);
  assert.equal(await follow(HOME), 0);
  assert.equal(await follow(WATCHING, STOPPED), 0);
});

test("a lock that was lost while the page was hidden is taken again", async () => {
  const { follow, fire, locks } = setUp();
  await follow(WATCHING, PLAYING);
  document.hidden = true;
  await locks[0].release();
  assert.equal(await fire("visibilitychange"), 0);
  document.hidden = false;
  assert.equal(await fire("visibilitychange"), 1);
});

test("a refused lock is asked for again at the next touch", async () => {
  const browser = Object.assign(setUp(), { refuses: true });
  assert.equal(await browser.follow(WATCHING, PLAYING), 0);
  browser.refuses = false;
  assert.equal(await browser.fire("pointerup"), 1);
  assert.equal(await browser.fire("pointerup"), 1);
});

test("a browser with no wake lock plays the replay all the same", async () => {
  const { follow } = setUp();
  delete navigator.wakeLock;
  assert.equal(await follow(WATCHING, PLAYING), 0);
});
