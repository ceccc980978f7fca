// Apple's browsers, acted out by their `navigator`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { download } from "../../web/files.ts";
import { offerToInstall } from "../../web/screens/install.ts";

const IPHONE = { standalone: false, maxTouchPoints: 5 };
const IPHONE_APP = { standalone: true, maxTouchPoints: 5 };
const MAC = { standalone: false, maxTouchPoints: 0 };
const MAC_APP = { standalone: true, maxTouchPoints: 0 };
const ANDROID = { maxTouchPoints: 5 };

function become(device) {
  Object.defineProperty(globalThis, "navigator", { value: device, configurable: true });
}

function adviceOn(device) {
  become(device);
  globalThis.window = new EventTarget();
  const advice = { hidden: true, dataset: {} };
  offerToInstall({}, advice);
  return advice.hidden ? undefined : advice.dataset.word;
}

test("each Safari is told its own way to install, until it has", () => {
  assert.equal(adviceOn(IPHONE), "home.safari-phone");
  assert.equal(adviceOn(MAC), "home.safari-mac");
  assert.deepEqual([IPHONE_APP, MAC_APP, ANDROID].map(adviceOn), [undefined, undefined, undefined]);
});

test("only an installed iOS app shares a file, and the others download it", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const ways = [];
  const link = { click: () => ways.push(`download ${link.download}`) };
  globalThis.document = { createElement: () => link };
  const share = async ({ files: [file] }) => ways.push(`share ${file.name} ${await file.text()}`);
  for (const device of [IPHONE_APP, IPHONE, MAC_APP, ANDROID]) {
    become({ ...device, share });
    await download("games.json", "{}");
  }
  assert.deepEqual(ways, ["share games.json {}", ...Array(3).fill("download games.json")]);
});

test("a share that fails is reported, and one that the player calls off is not", async () => {
  const shareEndingIn = (name) => {
    become({ ...IPHONE_APP, share: () => Promise.reject(new DOMException("", name)) });
    return download("games.json", "{}");
  };
  await assert.doesNotReject(shareEndingIn("AbortError"));
  await assert.rejects(shareEndingIn("NotAllowedError"));
});
