import assert from "node:assert/strict";
import { test } from "node:test";
import { Governor } from "../../web/render/governor.ts";

/** Draws for `seconds` on a screen of ratio 2.5, and returns each ratio that was used. */
function draw(governor, seconds, frameSeconds) {
  const ratios = [Math.min(2.5, governor.mostRatio)];
  for (let time = 0, frame = 0; time < seconds; frame++) {
    const took = frameSeconds(ratios.at(-1), frame);
    time += took;
    if (governor.noteFrame(Math.round(1000 * took), ratios.at(-1))) {
      ratios.push(governor.mostRatio);
    }
  }
  return ratios;
}

test("a smooth device, a display held to 30 Hz and an odd stall change nothing", () => {
  for (const pace of [() => 1 / 144, () => 1 / 30, (_, frame) => (frame % 50 ? 1 / 60 : 2)]) {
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

test("the tier changes only at a pause, one step at a time", () => {
  const governor = new Governor("high");
  for (const tier of ["medium", "low"]) {
    const before = governor.tier;
    assert.equal(draw(governor, 30, () => 1 / 10).at(-1), 0.75);
    assert.equal(governor.tier, before);
    assert.deepEqual([governor.usePause(), governor.usePause()], [true, false]);
    assert.equal(governor.tier, tier);
  }
  assert.equal(draw(governor, 30, () => 1 / 22).at(-1), 1);
  assert.equal(governor.usePause(), false);
});
