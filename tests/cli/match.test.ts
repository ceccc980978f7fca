import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILDS, cli } from "./cli.ts";

for (const game of ["tetra", "bubbles"]) {
  test(`${game}: the last rival beats the first from either side, and the same in wasm`, () => {
    for (const [winner, rivals] of [
      [0, ["8", "1"]],
      [1, ["1", "8"]],
    ]) {
      const match = ["match", game, ...rivals, "--seed", "3"];
      const answer = cli(BUILDS.native, match);
      assert.deepEqual(cli(BUILDS.wasm, match), answer);
      const [round] = answer.lines;
      assert.equal(round.winner, winner);
      assert.ok(round.ticks > 0 && round.attack[winner] > round.attack[1 - winner]);
    }
  });

  test(`${game}: the bot alone in Versus tells its attack, and is the same in wasm`, () => {
    const bot = ["bot", game, "--mode", "versus", "--max-moves", "40"];
    const answer = cli(BUILDS.native, bot);
    assert.deepEqual(cli(BUILDS.wasm, bot), answer);
    assert.ok(answer.lines[0].attack >= 10);
  });
}

test("a match needs a game that has rivals, and two that are on its ladder", () => {
  for (const [args, complaint] of [
    [["blocks", "1", "2"], /GAME: expected a game that has rivals/],
    [["tetra", "0", "2"], /A: expected .* 1 to 8/],
    [["tetra", "1", "9"], /B: expected .* 1 to 8/],
    [["tetra", "1"], /B is required/],
  ]) {
    const { status, stderr, lines } = cli(BUILDS.sanitized, ["match", ...args]);
    assert.deepEqual([status, lines], [2, []]);
    assert.match(stderr, complaint);
  }
});
