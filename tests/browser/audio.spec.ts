import { blocksRun } from "../games/blocks/positions.ts";
import { expect, PHONE, test } from "./player.ts";

test.use({ ...PHONE, sounds: true });

test("a merge is heard over the music, and felt", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.played = [];
    window.rates = new Map();
    navigator.vibrate = () => played.push("vibration");
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) {
      played.push(this.buffer.numberOfChannels > 2 ? "music" : "effect");
      rates.set(this.buffer, [...(rates.get(this.buffer) ?? []), this.playbackRate.value]);
      start.apply(this, args);
    };
  });
  const played = () => page.evaluate(() => [...new Set(window.played.splice(0))].sort());
  await player.begin("blocks", blocksRun());
  await page.waitForFunction(() => window.played.includes("music"));
  await played();
  await page.keyboard.press("1");
  await expect(page.locator("[data-stat=score]")).toContainText("128");
  expect(await played()).toEqual(expect.arrayContaining(["effect", "vibration"]));
  // The drop has a sound of its own. The three merges are one sound, each time higher.
  const rises = (rates) => rates.length === 3 && rates[0] < rates[1] && rates[1] < rates[2];
  expect((await page.evaluate(() => [...window.rates.values()])).some(rises)).toBe(true);
});

test("the music goes on from bar to bar with no frames, and danger brings in a layer", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.bars = [];
    window.faders = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer.numberOfChannels > 2) {
        bars.push({ when, buffer: this.buffer });
      }
      start.call(this, when);
    };
    const connect = ChannelMergerNode.prototype.connect;
    ChannelMergerNode.prototype.connect = function (fader) {
      faders.push(fader.gain);
      return connect.call(this, fader);
    };
  });
  const heard = () => page.evaluate(() => faders.map(({ value }) => Math.round(value)));
  await player.begin("blocks", blocksRun({ columns: [[128, 64, 32, 16, 8], [], [], [], []] }));
  await expect.poll(heard).toEqual([1, 0, 0]);
  await page.keyboard.press("1");
  await expect.poll(heard).toEqual([1, 1, 0]);

  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  const count = await page.evaluate(() => bars.length);
  await expect.poll(() => page.evaluate(() => bars.length)).toBeGreaterThan(Math.max(count, 3));
  const { overlaps, buffers } = await page.evaluate(() => ({
    overlaps: bars
      .slice(1)
      .map(({ when, buffer }, last) =>
        Math.round((bars[last].when + buffer.duration - when) * buffer.sampleRate),
      ),
    buffers: new Set(bars.map(({ buffer }) => buffer)).size,
  }));
  // It is `kJoinSamples`.
  expect(new Set(overlaps)).toEqual(new Set([256]));
  expect(buffers).toBe(3);
});

test.describe("Safari's ways with an audio context, acted out in Chromium", () => {
  test.beforeEach(async ({ page, player }) => {
    await page.addInitScript(() => {
      window.contexts = [];
      window.playedIn = new Set();
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          contexts.push(this);
        }
      };
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (...args) {
        if (this.buffer.numberOfChannels > 2) {
          playedIn.add(contexts.indexOf(this.context));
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
    await page.waitForFunction(() => contexts[0]?.state === "running" && playedIn.size === 1);
  });

  test("no context runs while music and effects are both off", async ({ page, player }) => {
    const states = () => page.evaluate(() => contexts.map(({ state }) => state));
    await player.button("Settings").tap();
    await page.getByRole("switch", { name: "Music" }).tap();
    await page.getByRole("slider", { name: "Effects volume" }).fill("0");
    await expect.poll(states).toEqual(["closed"]);
    await page.getByRole("switch", { name: "Music" }).tap();
    await expect.poll(states).toEqual(["closed", "running"]);
    await page.waitForFunction(() => playedIn.has(1));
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
    await page.waitForFunction(() => playedIn.size === 1);
    await page.evaluate(() => Object.defineProperty(contexts[0], "currentTime", { value: 3 }));
    await expect
      .poll(async () => {
        await player.drag(NOWHERE);
        return page.evaluate(() => [...playedIn]);
      })
      .toEqual([0, 1]);
  });
});
