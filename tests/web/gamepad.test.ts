import assert from "node:assert/strict";
import { test } from "node:test";
import { pressedNames } from "../../web/input/gamepad.ts";

const pad = (axes, buttons = 12, mapping = "") => ({
  axes,
  mapping,
  buttons: Array(buttons).fill({ pressed: false }),
});
const withHat = (value) => pad([...Array(9).fill(0), value]);

test("the D-pad of an unknown pad works as a hat", () => {
  assert.deepEqual(pressedNames(withHat(-1)), ["Up"]);
  assert.deepEqual(pressedNames(withHat(-0.14286)), ["Down", "Right"]);
  assert.deepEqual(pressedNames(withHat(0.71429)), ["Left"]);
  for (const atRest of [0, 1.28571, 3.28571]) {
    assert.deepEqual(pressedNames(withHat(atRest)), []);
  }
});

test("it works as the last two axes, but triggers at rest are no D-pad", () => {
  assert.deepEqual(pressedNames(pad([0, 0, -1, 0, 0, -1, 1, -1], 11)), ["Right", "Up"]);
  assert.deepEqual(pressedNames(pad([0, 0, 0, 0, -1, -1], 17)), []);
  assert.deepEqual(pressedNames(pad([0, 0, 1, 1], 12, "standard")), []);
});
