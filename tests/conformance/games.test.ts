// What every registered game must hold through the command line, natively and in wasm.
// Each game keeps its cases and its pinned signatures in tests/games/<id>/.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { readCatalogue } from "../../scripts/catalogue-plugin.ts";
import { BUILDS, cli } from "../cli/cli.ts";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** The part of `answer` that `expected` names. */
function named(answer, expected) {
  return isObject(expected) && isObject(answer)
    ? Object.fromEntries(
        Object.keys(expected).map((key) => [key, named(answer[key], expected[key])]),
      )
    : answer;
}

// `./run test GAME` has made only the sanitized build.
const only = process.env.QUINTET_GAME;
const builds = only ? [BUILDS.sanitized] : [BUILDS.native, BUILDS.wasm];
const games = only ? [{ id: only }] : (await readCatalogue()).games;

for (const { id, modes } of games) {
  const folder = `tests/games/${id}`;
  const text = readFileSync(`${folder}/cases.jsonl`, "utf8");
  const cases = text.trim().split("\n").map(JSON.parse);
  // A game whose cases expect more than plain fields says how to derive it from an answer.
  const hook = resolve(folder, "derive.ts");
  const derive = existsSync(hook) ? (await import(hook)).derive : (answer) => answer;

  test(`${id}: its cases`, async (suite) => {
    const { lines } = cli(BUILDS.sanitized, ["play"], text);
    assert.equal(lines.length, cases.length);
    assert.deepEqual(cli(builds.at(-1), ["play"], text).lines, lines);
    for (const [index, { name, expect }] of cases.entries()) {
      const answer = "error" in lines[index] ? { error: true } : derive(lines[index]);
      await suite.test(name, () => assert.deepEqual(named(answer, expect), expect));
    }
  });

  // A change here means that the rules or the bot now play differently.
  const { moves, toTheEnd, ...pinned } = JSON.parse(
    readFileSync(`${folder}/signatures.json`, "utf8"),
  );
  test(`${id}: each mode has a signature, which is no other mode's`, () => {
    const { daily, "daily 2": _second, ...own } = pinned;
    assert.ok(daily);
    assert.deepEqual(Object.keys(own), modes ?? Object.keys(own));
    assert.equal(new Set(Object.values(own)).size, Object.keys(own).length);
  });

  for (const [mode, signature] of Object.entries(pinned)) {
    test(`${id}, ${mode}: a bot's game has its pinned signature, natively and in wasm`, () => {
      const whole = toTheEnd.includes(mode);
      const [name, rules = "1"] = mode.split(" ");
      const args = [
        "bot",
        id,
        "--mode",
        name,
        "--rules",
        rules,
        "--seed",
        "5",
        ...(whole ? [] : ["--max-moves", `${moves}`]),
      ];
      const [native, wasm = native] = builds.map((build) => cli(build, args).lines);
      assert.deepEqual(wasm, native);
      assert.equal(native[0].signature, signature);
      assert.ok(native[0].over || !whole);
    });
  }

  test(`${id}: every sound is heard and none clips`, () => {
    const scratch = mkdtempSync(join(tmpdir(), "quintet-"));
    const { lines, stderr } = cli(BUILDS.sanitized, ["sounds", id, scratch, "--bars", "2"]);
    rmSync(scratch, { recursive: true });
    assert.equal(stderr, "");
    assert.deepEqual(
      lines.filter(({ peak }) => !(peak > 0.05 && peak < 0.7)),
      [],
    );
    assert.ok(lines.at(-1).file.endsWith("music.wav") && lines.at(-1).seconds < 10);
  });
}
