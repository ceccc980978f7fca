import assert from "node:assert/strict";
import { test } from "node:test";
import { Governor } from "../../web/render/governor.ts";

/** Draws for `seconds` on a screen of this ratio, and returns each ratio that was used. */
function draw(governor, seconds, frameSeconds, screenRatio = 2.5) {
  const ratioNow = () => Math.min(screenRatio, governor.mostRatio);
  const ratios = [ratioNow()];
  for (let time = 0, frame = 0; time < seconds; frame++) {
    const took = frameSeconds(ratioNow(), frame);
    time += took;
    if (governor.noteFrame(Math.round(1000 * took), ratioNow())) {
      ratios.push(ratioNow());
    }
  }
  return ratios;
}

/** A GPU that draws this many frames a second at a ratio of 2.5, and more with fewer pixels. */
const filling = (rate) => (ratio) => (ratio / 2.5) ** 2 / rate;

/** Each frame waits for the display's next beat. */
const onBeat = (hertz, pace) => (ratio) => Math.ceil(pace(ratio) * hertz - 1e-9) / hertz;

test("a smooth device and an odd stall change nothing", () => {
  for (const pace of [() => 1 / 144, () => 1 / 45, (_, frame) => (frame % 50 ? 1 / 60 : 2)]) {
    const governor = new Governor("high");
    assert.deepEqual(draw(governor, 60, pace), [2.5]);
    assert.equal(governor.usePause(), false);
  }
});

test("long frames lower the resolution until they are short, and it stays there", () => {
  const governor = new Governor("high");
  const ratios = draw(governor, 60, (ratio) => (ratio > 1.7 ? 1 / 15 : 1 / 60));
  assert.deepEqual(ratios, [2.5, 2, 1.6]);
  assert.equal(governor.usePause(), false);
});

test("a device that never draws more than 26 to 39 frames a second steps down", () => {
  for (let rate = 26; rate <= 39; rate++) {
    for (const pace of [filling(rate), onBeat(60, filling(rate))]) {
      const ratio = draw(new Governor("high"), 60, pace).at(-1);
      assert.ok(pace(ratio) <= 1 / 40, `${rate} a second`);
    }
  }
});

test("steps that gain nothing on a display held to 30 Hz are undone, once and for all", () => {
  for (const quickSeconds of [0, 10, 10.7]) {
    const governor = new Governor("high");
    draw(governor, quickSeconds, () => 1 / 60);
    for (const ratios of [[2.5, 2, 1.6, 2.5], [2.5]]) {
      assert.deepEqual(
        draw(governor, 60, () => 1 / 30),
        ratios,
      );
      draw(governor, 10, () => 1 / 60);
    }
    assert.deepEqual([governor.usePause(), governor.tier], [false, "high"]);
  }
});

test("on such a display, frames that grow longer still keep the steps that helped", () => {
  const governor = new Governor("high");
  draw(governor, 60, () => 1 / 30);
  assert.equal(draw(governor, 60, onBeat(30, filling(20))).at(-1), 2);
});

test("where fewer pixels are no help, the picture stays sharp and the tier gives way", () => {
  for (const [rate, screenRatio] of [
    [10, 2.5],
    [26, 2.5],
    [38, 2.5],
    [30, 1],
  ]) {
    const governor = new Governor("high");
    assert.equal(draw(governor, 60, () => 1 / rate, screenRatio).at(-1), screenRatio);
    assert.deepEqual([governor.usePause(), governor.tier], [true, "medium"]);
  }
});

test("the tier changes only at a pause, one step at a time", () => {
  const governor = new Governor("high");
  for (const tier of ["medium", "low"]) {
    const before = governor.tier;
    assert.equal(draw(governor, 90, filling(1)).at(-1), 0.75);
    assert.equal(governor.tier, before);
    assert.deepEqual([governor.usePause(), governor.usePause()], [true, false]);
    assert.equal(governor.tier, tier);
  }
  assert.equal(draw(governor, 90, filling(4), 2).at(-1).toFixed(1), "1.0");
  assert.equal(governor.usePause(), false);
});
