import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { readCatalogue } from "../../scripts/catalogue-plugin.ts";
import { BUILDS, cli } from "./cli.ts";

const { games } = await readCatalogue();
const scratch = mkdtempSync(join(tmpdir(), "quintet-"));
after(() => rmSync(scratch, { recursive: true }));
const file = join(scratch, "replay.json");

function record(build, game, ...args) {
  rmSync(file, { force: true });
  const bot = ["bot", game, "--skill", "greedy", "--max-moves", "30", "--replay", file, ...args];
  return cli(build, bot).lines.at(-1).score;
}

function verifyChanged(change) {
  const score = record(BUILDS.native, "blocks");
  writeFileSync(file, change(JSON.parse(readFileSync(file, "utf8"))));
  return { score, ...cli(BUILDS.sanitized, ["verify", file]) };
}

for (const { id } of games) {
  test(`${id}: the last game's replay verifies in the other build`, () => {
    for (const [maker, checker] of [
      [BUILDS.wasm, BUILDS.native],
      [BUILDS.native, BUILDS.wasm],
    ]) {
      const score = record(maker, id, "--games", "2");
      assert.deepEqual(cli(checker, ["verify", file]), { status: 0, stderr: "", lines: [score] });
    }
  });
}

test("a replay of Balls still verifies after another program has rewritten its numbers", () => {
  cli(BUILDS.native, ["bot", "balls", "--skill", "greedy", "--mode", "daily", "--replay", file]);
  const text = readFileSync(file, "utf8");
  const rewritten = text.replace(/:-?0\.0\b/g, (zero) => (zero === ":0.0" ? ":-0.0" : ":0"));
  assert.notEqual(rewritten, text);
  writeFileSync(file, rewritten);
  assert.equal(cli(BUILDS.native, ["verify", file]).status, 0);
});

test("a replay that claims another score prints the real one, and the status is 1", () => {
  const { score, status, lines, stderr } = verifyChanged((replay) =>
    JSON.stringify({ ...replay, score: 99_999 }),
  );
  assert.deepEqual([status, lines], [1, [score]]);
  assert.match(stderr, /claims a score of 99,999/);
});

test("so is it for another seed, or moves that the rules refuse", () => {
  for (const [change, reason] of [
    [{ seed: "2" }, /claims|rules refuse/],
    [{ commands: "Ac" }, /rules refuse command 0/],
    [{ ticks: 5 }, /clock has stopped/],
  ]) {
    const { status, stderr } = verifyChanged((replay) => JSON.stringify({ ...replay, ...change }));
    assert.equal(status, 1);
    assert.match(stderr, reason);
  }
});

test("a replay that begins in mid-game says what it takes on trust", () => {
  const { status, stderr } = verifyChanged((replay) =>
    JSON.stringify({ ...replay, start: replay.end, commands: "" }),
  );
  assert.deepEqual([status, /taken on trust/.test(stderr)], [0, true]);
});

test("a replay goes into a pipe, and verifies from one", () => {
  const score = record(BUILDS.native, "blocks");
  const bot = "bot blocks --skill greedy --max-moves 30 --replay /dev/stdout";
  for (const build of [BUILDS.native, BUILDS.wasm]) {
    const pipeline = `"$@" ${bot} | sed -n 1p | "$@" verify /dev/stdin`;
    assert.deepEqual(cli(["sh", "-c", pipeline, "sh"], build), {
      status: 0,
      stderr: "",
      lines: [score],
    });
  }
});

test("bot says when its replay has lost its beginning, and only then", () => {
  const bot = (moves) =>
    cli(BUILDS.native, [
      "bot",
      "tetra",
      "--skill",
      "greedy",
      "--replay",
      file,
      "--max-moves",
      moves,
    ]);
  assert.equal(bot("30").stderr, "");
  const { status, stderr } = bot("100000");
  const { start } = JSON.parse(readFileSync(file, "utf8"));
  const [moves, points] = [start.pieces, start.score].map((count) => count.toLocaleString("en"));
  assert.equal(status, 0);
  assert.match(stderr, new RegExp(`its first ${moves} moves and ${points} points are missing`));
});

test("an indented file with a mark, in UTF-8 or UTF-16, verifies like a clean one", () => {
  for (const encoding of ["utf8", "utf16le"]) {
    const { score, status, lines } = verifyChanged((replay) =>
      Buffer.from(
        `\ufeff${JSON.stringify(replay, null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`,
        encoding,
      ),
    );
    assert.deepEqual([status, lines], [0, [score]]);
  }
});

test("what is no replay is named, and the status is 2", () => {
  const absurd = verifyChanged((replay) => JSON.stringify({ ...replay, ticks: 1e9 }));
  assert.deepEqual([absurd.status, /ticks: expected/.test(absurd.stderr)], [2, true]);
  for (const build of [BUILDS.native, BUILDS.wasm]) {
    const missing = join(scratch, "no/such.json");
    assert.match(cli(build, ["verify", missing]).stderr, /such.json: cannot be read/);
    const folder = cli(build, ["verify", scratch]);
    assert.deepEqual([folder.status, folder.stderr], [2, `${scratch}: cannot be read\n`]);
    assert.match(cli(build, ["bot", "blocks", "--replay", missing]).stderr, /cannot write/);
  }
});

for (const { id } of games) {
  test(`${id}: a review has a loss for each move, and is the same in wasm`, () => {
    const bot = ["bot", id, "--skill", "random", "--max-moves", "30", "--replay", file];
    const [{ moves }] = cli(BUILDS.native, bot).lines;
    const answer = cli(BUILDS.native, ["review", file]);
    assert.deepEqual(cli(BUILDS.wasm, ["review", file]), answer);
    const [{ accuracy, losses, moments }] = answer.lines;
    assert.ok(accuracy < 90 && losses.length === moves && moments.length > 0);
    for (const { move, played, better, loss } of moments) {
      assert.equal(losses[move - 1], loss);
      assert.notEqual(played, better);
    }
  });
}

test("review refuses what verify does, in the same words, and prints nothing", () => {
  for (const change of [
    (replay) => JSON.stringify({ ...replay, score: 99_999 }),
    (replay) => JSON.stringify({ ...replay, commands: "A!" }),
    (replay) => JSON.stringify(replay).slice(0, 40),
  ]) {
    const { status, stderr } = verifyChanged(change);
    assert.notEqual(status, 0);
    assert.deepEqual(cli(BUILDS.sanitized, ["review", file]), { status, stderr, lines: [] });
  }
});
