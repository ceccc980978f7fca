import assert from "node:assert/strict";
import { test } from "node:test";
import { vibrate } from "../../web/vibration.ts";

test("a weaker pattern gives way to one that is running, and a stronger one does not", (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const felt = [];
  navigator.vibrate = (pattern) => felt.push(pattern);
  for (const [later, pattern] of [
    [0, [50]],
    [10, [10]],
    [10, [40, 20, 40]],
    [200, [10]],
  ]) {
    now += later;
    vibrate(pattern);
  }
  assert.deepEqual(felt, [[50], [40, 20, 40], [10]]);
});
