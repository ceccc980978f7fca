// The search for attack uses vectors, and a match must still replay alike on every machine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILDS, cli } from "../../cli/cli.ts";

test("tetra, versus: the bot's game has its pinned signature, natively and in wasm", () => {
  for (const build of [BUILDS.native, BUILDS.wasm]) {
    const { lines } = cli(build, ["bot", "tetra", "--mode", "versus", "--max-moves", "20"]);
    assert.equal(lines[0].signature, "aea2a00b0a3e9538");
  }
});

test("tetra: a match ends alike, natively and in wasm", () => {
  const args = ["match", "tetra", "6", "3"];
  const { lines } = cli(BUILDS.native, args);
  assert.equal(lines.length, 1);
  assert.deepEqual(cli(BUILDS.wasm, args).lines, lines);
});
