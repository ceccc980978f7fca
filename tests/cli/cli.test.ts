import assert from "node:assert/strict";
import { isUtf8 } from "node:buffer";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BUILDS, cli } from "./cli.ts";

const CASE = '{"name":"café 🎲","game":"blocks","seed":3,"moves":["drop 0","drop 1"]}';

for (const build of ["sanitized", "wasm"]) {
  const play = (input) => cli(BUILDS[build], ["play"], input);

  test(`${build}: a malformed case is named, the others are answered, and the status is 1`, () => {
    const bad = [
      ["{", /^line 2: not JSON/],
      ["[]", /^line 3: expected an object/],
      ['{"game":"chess","moves":[]}', /^line 4: game: expected .*blocks.*, found "chess"/],
      [
        '{"game":"blocks","mode":"x","moves":[]}',
        /^line 5: mode: expected classic, relaxed, combo, daily/,
      ],
      ['{"game":"blocks","moves":["drop 0","drop 5"]}', /^line 6: moves\[1\]: .*COL from 0 to 4/],
      ['{"game":"blocks"}', /^line 7: moves: missing/],
      ["[".repeat(100_000), /^line 8: nested deeper than the limit of 32/],
      [" ".repeat(1_100_000) + CASE, /^line 9: longer than the limit of 1048576 bytes/],
    ];
    const { status, lines } = play([CASE, ...bad.map(([text]) => text), CASE].join("\n"));
    assert.equal(status, 1);
    for (const [index, [, message]] of bad.entries()) {
      assert.match(lines[index + 1].error, message);
    }
    assert.deepEqual(Object.keys(lines[0]).sort(), ["over", "position", "refused", "score"]);
    assert.deepEqual(lines.at(-1), lines[0]);
  });

  test(`${build}: marks, blank lines, any line ending and UTF-16 read like a clean file`, () => {
    const clean = play(`${CASE}\n${CASE}\n`);
    assert.equal(clean.status, 0);
    assert.equal(clean.lines.length, 2);
    const windows = `\ufeff${CASE}\r\n \r\n\r\n  ${CASE}`;
    const utf16 = () => Buffer.from(windows, "utf16le");
    for (const input of [windows, `${CASE}\r${CASE}\r`, utf16(), utf16().swap16()]) {
      assert.deepEqual(play(input), clean);
    }
  });

  test(`${build}: bytes that are not UTF-8 get an answer that is`, () => {
    const [program, ...first] = BUILDS[build];
    const input = Buffer.from([0x22, 0xc3, 0x28, 0x22]);
    const { stdout } = spawnSync(program, [...first, "play"], { input });
    assert.ok(isUtf8(stdout));
    assert.match(JSON.parse(stdout).error, /UTF-8/);
  });

  test(`${build}: bot takes a version of the rules that the game has`, () => {
    const args = ["bot", "blocks", "--max-moves", "9"];
    const given = (version) => cli(BUILDS[build], [...args, "--rules", version]);
    assert.deepEqual(given("1"), cli(BUILDS[build], args));
    assert.equal(given("99").status, 2);
    assert.match(given("99").stderr, /--rules: expected a whole number from 1 to/);
  });

  test(`${build}: bot counts its seeds and its moves`, () => {
    const args = ["bot", "blocks", "--seed", "8", "--games", "2", "--max-moves", "30"];
    assert.deepEqual(
      cli(BUILDS[build], args).lines.map(({ seed, moves, over }) => [seed, moves, over]),
      [
        [8, 30, false],
        [9, 30, false],
      ],
    );
  });

  test(`${build}: a number is decimal though it begins with 0, and may still be 0x10`, () => {
    const bot = (...args) => cli(BUILDS[build], ["bot", "blocks", "--skill", "greedy", ...args]);
    const seeds = { "010": 10, "08": 8, "+010": 10, "00": 0, "0x10": 16, "1_000": 1000 };
    for (const [written, seed] of Object.entries(seeds)) {
      assert.equal(bot("--seed", written, "--max-moves", "0").lines[0]?.seed, seed, written);
    }
    const { lines } = bot("--games", "010", "--max-moves=09", "--rules", "01");
    assert.deepEqual([lines.length, lines[0].moves], [10, 9]);
  });

  test(`${build}: bot's seeds go as far as a case's, and no further`, () => {
    const [program, ...first] = BUILDS[build];
    const bot = (seed, games) => {
      const args = ["bot", "blocks", "--max-moves", "1", "--seed", `${seed}`, "--games", games];
      return spawnSync(program, [...first, ...args], { encoding: "utf8" });
    };
    const last = 2n ** 63n - 1n;
    assert.deepEqual(bot(last - 1n, "2").stdout.match(/(?<="seed":)\d+/g), [
      `${last - 1n}`,
      `${last}`,
    ]);
    for (const [{ status, stdout, stderr }, name] of [
      [bot(last, "2"), /^--games/],
      [bot(last + 1n, "1"), /^--seed/],
    ]) {
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, name);
    }
  });

  test(`${build}: a bad argument is named, and the status is 2`, () => {
    for (const [args, message] of [
      [["bot", "chess"], /GAME: expected .*blocks/],
      [["bot", "blocks", "--mode", "x"], /--mode: expected classic, relaxed, combo, daily/],
      [["bot", "blocks", "--games", "-1"], /--games/],
      [[], /subcommand/],
    ]) {
      const { status, stderr } = cli(BUILDS[build], args);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });
}

test("perft prints its count alone, and names a bad queue", () => {
  for (const build of [BUILDS.native, BUILDS.wasm]) {
    assert.deepEqual(cli(build, ["perft", "IOLJS"]).lines, [3_497_187]);
  }
  assert.match(
    cli(BUILDS.native, ["perft", "IX"]).stderr,
    /^QUEUE: expected up to 7 of the letters/,
  );
});

test("./run cli keeps its build output off standard output", () => {
  const direct = cli(BUILDS.native, ["play"], CASE).lines;
  assert.deepEqual(cli(["./run", "cli"], ["play"], CASE).lines, direct);
  assert.deepEqual(cli(["./run", "cli", "--wasm"], ["play"], CASE).lines, direct);
});

test("./run says how to get a conda client, and is not stopped by the lock of a dead run", () => {
  const scratch = mkdtempSync(join(tmpdir(), "quintet-"));
  const [key] = spawnSync("cksum", ["environment.yml"], { encoding: "utf8" }).stdout.split(" ");
  symlinkSync(`${spawnSync("true").pid}`, join(scratch, `toolchain-${key}.lock`));
  for (const tool of ["bash", "dirname", "cksum", "cut", "ln", "mkdir", "readlink", "rm"]) {
    const path = spawnSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" }).stdout.trim();
    symlinkSync(path, join(scratch, tool));
  }
  const options = {
    env: { PATH: scratch, QUINTET_CACHE: scratch },
    encoding: "utf8",
    timeout: 60_000,
  };
  const { status, stderr } = spawnSync("./run", ["play"], options);
  rmSync(scratch, { recursive: true });
  assert.equal(status, 1);
  assert.match(stderr, /micromamba, mamba or conda[\s\S]*micromamba-installation/);
});
