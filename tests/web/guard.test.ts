// How long the guard stands. tests/browser/stray.spec.ts holds what it stops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Guard } from "../../web/input/guard.ts";

function setUp({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  const shield = Object.assign(new EventTarget(), { style: {} });
  globalThis.window = new EventTarget();
  globalThis.document = { createElement: () => shield, body: { append: () => {} } };
  const guard = new Guard();
  /** Whether each press acts, after each of these waits. */
  const presses = (code, ...waits) =>
    waits.map((wait) => {
      mock.timers.tick(wait);
      return guard.admits(code);
    });
  return { guard, shield, presses };
}

test("a double press is one, and a press after a look at the board acts", (context) => {
  const { guard, presses } = setUp(context);
  guard.admits("Space");
  guard.openBoard();
  assert.deepEqual(presses("Space", 180, 120, 310, 50), [false, false, true, true]);
});

test("a double tap is one, and the spot is then clear again", (context) => {
  const { guard, shield } = setUp(context);
  window.dispatchEvent(Object.assign(new Event("pointerup"), { clientX: 100, clientY: 200 }));
  guard.openBoard();
  context.mock.timers.tick(250);
  assert.equal(shield.hidden, false);
  context.mock.timers.tick(60);
  assert.equal(shield.hidden, true);
});

test("someone who keeps on pressing gets to play within a second", (context) => {
  const { guard, presses } = setUp(context);
  guard.admits("Space");
  guard.openBoard();
  assert.deepEqual(presses("Space", 200, 200, 200, 200, 201), [false, false, false, false, true]);
});

for (const beat of [80, 250, 600]) {
  test(`the results outlast drumming every ${beat} ms, and then take a fresh press`, (context) => {
    const { guard, presses } = setUp(context);
    presses("KeyZ", beat, beat);
    guard.surprise();
    assert.deepEqual(presses("KeyZ", ...Array(30).fill(beat)), Array(30).fill(false));
    assert.deepEqual(presses("KeyZ", Math.min(Math.max(2 * beat, 400), 1000)), [true]);
  });
}

test("a menu that another key opens takes Space at once, unless it is being drummed", (context) => {
  const { guard, presses } = setUp(context);
  for (const [played, acts] of [
    [["ArrowLeft", "ArrowLeft", "ArrowLeft", "Space"], true],
    [["ArrowLeft", "Space", "ArrowLeft", "Space"], false],
  ]) {
    for (const code of [...played, "KeyT"]) {
      presses(code, 100);
    }
    guard.openMenu({ fromPlay: true, key: "KeyT", spared: false });
    assert.deepEqual(presses("Space", 100), [acts]);
  }
});

test("the results take Enter at once, unless it was played with", (context) => {
  const { guard, presses } = setUp(context);
  guard.surprise();
  assert.deepEqual(presses("Space", 100), [false]);
  assert.deepEqual(presses("Enter", 0), [true]);
});
