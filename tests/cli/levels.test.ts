import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { BUILDS, cli } from "./cli.ts";

/** A released level never changes. These are digests of each game's sixty, without their proofs. */
const RELEASED = {
  blocks: "84c0dccbae184ccc",
  tetra: "56e579f39827006f",
  tenten: "2dd2a6bfdee1c29d",
  balls: "bfb1194ec7e4cc2d",
  bubbles: "59d62bd9c351f0d7",
};

const mean = (shares) => shares.reduce((sum, share) => sum + share) / shares.length;

for (const [game, digest] of Object.entries(RELEASED)) {
  const { lines: levels } = cli(BUILDS.native, ["levels", game]);

  test(`${game}: each level's proof wins three stars, natively and in wasm`, () => {
    assert.deepEqual(
      levels.map(({ proof }) => proof.stars),
      Array(60).fill(3),
    );
    assert.deepEqual(cli(BUILDS.wasm, ["levels", game]).lines, levels);
  });

  test(`${game}: its levels are the released ones`, () => {
    const terms = JSON.parse(readFileSync(`src/games/${game}/journey/levels.json`, "utf8")).map(
      ({ rules, seed, start, objective }) => [rules, seed, start, objective],
    );
    assert.equal(
      createHash("sha256").update(JSON.stringify(terms)).digest("hex").slice(0, 16),
      digest,
    );
  });

  test(`${game}: each chapter begins gently, and the journey gets harder`, () => {
    const wins = levels.map(({ casualWins }) => casualWins);
    assert.ok(mean(wins.slice(0, 10)) >= 0.8);
    assert.ok(mean(wins.slice(50)) >= 0.15 && mean(wins.slice(50)) <= 0.5);
    assert.ok(mean(levels.slice(30).map(({ randomWins }) => randomWins)) <= 0.1);
    for (let first = 0; first < 60; first += 10) {
      assert.ok(wins[first] >= 0.9, `level ${first + 1}`);
      assert.ok(wins[first] > mean(wins.slice(first + 5, first + 10)), `level ${first + 1}`);
    }
  });

  test(`${game}: the bots win as often as was graded`, () => {
    const sample = process.env.QUINTET_FULL ? levels : [levels[22]];
    for (const { level, casualWins } of sample) {
      const play = (...flags) =>
        cli(BUILDS.native, ["bot", game, "--level", `${level}`, ...flags]).lines;
      const casual = play("--skill", "casual", "--games", "50");
      assert.equal(mean(casual.map(({ won }) => Number(won))), casualWins, `level ${level}`);
      assert.equal(play("--skill", "lookahead")[0].stars, 3, `level ${level}`);
    }
  });
}

test("verify accepts a proof, and not one that falls short of its goal", () => {
  const file = "build/proof.json";
  cli(BUILDS.wasm, ["levels", "blocks", "--proof", "2", "--replay", file]);
  assert.equal(cli(BUILDS.sanitized, ["verify", file]).status, 0);
  const harder = readFileSync(file, "utf8").replace(/"atLeast":\d+/, '"atLeast":4096');
  writeFileSync(file, harder);
  assert.equal(cli(BUILDS.sanitized, ["verify", file]).status, 1);
});

test("a level that does not exist is refused", () => {
  for (const args of [
    ["bot", "blocks", "--level", "61"],
    ["levels", "blocks", "--proof", "0", "--replay", "build/proof.json"],
  ]) {
    assert.match(cli(BUILDS.sanitized, args).stderr, /1 to 60/);
  }
});
