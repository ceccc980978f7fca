// Safari's ways with an audio context, acted out in Chromium.

import { expect, PHONE, test } from "./player.ts";

test.use(PHONE);

test.beforeEach(async ({ page, player }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.loops = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.loop) {
        loops.push(contexts.indexOf(this.context));
      }
      start.apply(this, args);
    };
  });
  await player.open("#/blocks");
  await player.sees("start");
});

const NOWHERE = [195, 200];

test("sound starts as a finger lifts, and not as it lands", async ({ page, player }) => {
  await player.touch("touchStart", NOWHERE);
  expect(await page.evaluate(() => contexts.length)).toBe(0);
  await player.touch("touchEnd");
  await page.waitForFunction(() => contexts[0]?.state === "running" && loops.length === 1);
});

test("an interrupted context is resumed by the next gesture", async ({ page, player }) => {
  await player.drag(NOWHERE);
  await page.waitForFunction(() => contexts[0]?.state === "running");
  await page.evaluate(() => contexts[0].suspend());
  await player.drag(NOWHERE);
  await page.waitForFunction(() => contexts[0].state === "running");
});

test("one that says it runs while its clock stands is replaced, music and all", async ({
  page,
  player,
}) => {
  await player.drag(NOWHERE);
  await page.waitForFunction(() => loops.length === 1);
  await page.evaluate(() => Object.defineProperty(contexts[0], "currentTime", { value: 3 }));
  await expect
    .poll(async () => {
      await player.drag(NOWHERE);
      return page.evaluate(() => loops);
    })
    .toEqual([0, 1]);
});
