import assert from "node:assert/strict";
import { test } from "node:test";
import { Speaker } from "../../web/audio/speaker.ts";

/** A speaker in a stand-in for a browser, whose contexts never answer a `resume()`. */
function setUp({ mock }) {
  const contexts = [];
  let now = 0;
  mock.method(performance, "now", () => now);
  Object.assign(globalThis, {
    window: new EventTarget(),
    document: new EventTarget(),
    DynamicsCompressorNode: class {
      connect() {}
    },
    AudioContext: class {
      state = "running";
      currentTime = 0;
      resume = mock.fn(() => new Promise(() => undefined));
      constructor() {
        contexts.push(this);
      }
      async close() {
        this.state = "closed";
      }
    },
  });
  return {
    speaker: new Speaker(() => undefined),
    contexts,
    states: () => contexts.map(({ state }) => state),
    tap() {
      now += 1000;
      window.dispatchEvent(new Event("pointerup"));
      window.dispatchEvent(new Event("click"));
    },
  };
}

test("a muted speaker starts no context, and closes the one that it has", (context) => {
  const { speaker, states, tap } = setUp(context);
  speaker.setMuted(true);
  tap();
  assert.deepEqual(states(), []);
  speaker.setMuted(false);
  assert.deepEqual(states(), ["running"]);
  speaker.setMuted(true);
  tap();
  assert.deepEqual(states(), ["closed"]);
});

test("a speaker that was never muted waits for a gesture", (context) => {
  const { speaker, states, tap } = setUp(context);
  speaker.setMuted(false);
  assert.deepEqual(states(), []);
  tap();
  assert.deepEqual(states(), ["running"]);
});

test("a context that stays interrupted despite a resume is replaced", (context) => {
  const { speaker, contexts, states, tap } = setUp(context);
  tap();
  Object.assign(contexts[0], { state: "interrupted", currentTime: 9 });
  tap();
  assert.deepEqual(states(), ["interrupted"]);
  assert.ok(contexts[0].resume.mock.callCount() > 0);
  tap();
  assert.deepEqual(states(), ["closed", "running"]);
  assert.equal(speaker.output.context, contexts[1]);
});
