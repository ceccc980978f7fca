// Drives the real modules through the real bridge.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { compileEngine, readCatalogue } from "../../scripts/catalogue-plugin.ts";
import { Engine } from "../../web/bridge/engine.ts";
import { POINTER_ACTIONS } from "../../web/bridge/messages.ts";
import { WorkerEngine } from "../../web/bridge/worker-engine.ts";

const { games: GAMES } = await readCatalogue();
const worker = await WorkerEngine.create(await compileEngine("worker"));

async function startEngine(records = new Map(), games = GAMES) {
  const engine = await Engine.create(await compileEngine("page"), {
    read: (key) => records.get(key) ?? null,
    write: (key, text) => Boolean(text === null ? records.delete(key) : records.set(key, text)),
    keys: () => [...records.keys()],
  });
  for (const { id } of games) {
    await engine.addPart(await compileEngine(`page-${id}`));
  }
  engine.start(1n);
  const board = { left: 0, top: 80, right: 390, bottom: 740 };
  engine.request({ type: "viewport", width: 390, height: 844, board, preview: board });
  return engine;
}

test("everything that the engine says has the type that the host expects", async () => {
  const engine = await startEngine(new Map([["settings", "damaged"]]));
  const heard = new Map();
  let screen = {};
  let question = "";
  const send = (request) => {
    engine.request(request);
    for (let frame = 0; frame < 16; frame++) {
      for (const message of engine.takeMessages()) {
        screen = message.type === "screen" ? message : screen;
        question = message.type === "question" ? message.text : question;
        // One of each shape.
        const fields = Object.keys(message).filter((key) => message[key] !== null);
        const kind = message.name ?? message.id ?? message.width ?? message.bestLabel ?? "";
        heard.set(`${message.type} ${kind} ${fields}`, message);
      }
      engine.advance(0, 250);
    }
  };
  const choose = (...rows) => {
    for (const row of rows) {
      assert.ok(
        screen.menu?.rows.some(({ id }) => id === row),
        `${screen.name} has no row ${row}`,
      );
      send({ type: "choose", row, value: 0 });
    }
  };
  const tap = (code, label) => {
    engine.request({ type: "key", code, label, down: true });
    send({ type: "key", code, label, down: false });
  };
  const all = (type) => [...heard.values()].filter((message) => message.type === type);

  for (const { id } of engine.catalogue().games) {
    send({ type: "route", game: id, link: "" });
    choose("watch");
    send({ type: "transport", action: "close" });
    send({ type: "shop" });
    choose("look", "back", "standings", "back", "help", "back", "replays", "back", "play");
    send({ type: "settings" });
    choose("export", "import", "back", "restart", "confirm");
    send({ type: "hint" });
    choose("confirm");
  }
  await engine.addPart(await compileEngine("page-files"));
  engine.openFile(new TextEncoder().encode(all("download")[0].text));
  send({ type: "refresh" });

  send({ type: "route", game: "tetra", link: "" });
  choose("controls", "tetra.hold");
  tap("KeyQ", "q");
  choose("action.pause");
  tap("ArrowDown", "");
  choose("back");
  send({ type: "choose", row: "mode", value: 1 });
  choose("play");
  send({ type: "hardware", vibrates: false, silentSwitch: true });
  send({ type: "back" });
  send({ type: "route", game: "tetra", link: "daily" });
  choose("play");
  while (screen.name === "playing" || screen.name === "ending") {
    tap("ArrowUp", "");
  }

  send({ type: "route", game: "blocks", link: "daily" });
  send({ type: "answer", text: worker.think(question) });
  send({ type: "modes" });
  choose("back", "calendar", "back", "play");
  for (let drop = 0; screen.name === "playing" || screen.name === "ending"; drop++) {
    tap(`Digit${1 + (drop % 5)}`, "");
  }
  choose("picture", "review");
  while (screen.review.summary === null) {
    send({ type: "answer", text: worker.think(question) });
  }
  choose("next", "next", "try");
  send({ type: "transport", action: "close" });
  choose("challenge", "back", "back", "statistics", "back", "play");
  send({ type: "pause" });
  choose("home");
  send({ type: "route", game: "blocks", link: "journey" });
  const text = readFileSync("src/games/blocks/journey/levels.json", "utf8");
  send({ type: "levels", game: "blocks", text });
  send({ type: "level", level: 1 });
  choose("play");
  send({ type: "route", game: "tetra", link: "versus" });
  send({ type: "choose", row: "rival", value: 8 });
  choose("play");
  while (screen.name !== "results") {
    tap("ArrowUp", "");
  }
  choose("replay");
  send({ type: "route", game: "", link: "" });
  send({ type: "awards" });

  // Nothing that the host's types name has gone unheard.
  const types = ["screen-message", "messages"]
    .map((name) => readFileSync(`web/bridge/${name}.ts`, "utf8"))
    .join("")
    .split("export type Request")[0];
  const named = (text, pattern) => new Set([...text.matchAll(pattern)].map((match) => match[1]));
  const screenTypes = types.match(/export type BaseScreen[^}]*}/)[0];
  assert.deepEqual(
    new Set([...heard.values()].map(({ type }) => type)),
    named(types, /type: "(\w+)"/g),
  );
  assert.deepEqual(
    new Set(all("screen").map(({ name }) => name)),
    named(screenTypes, /(?<!type: )"(\w+)"/g),
  );
  assert.deepEqual(
    new Set(all("screen").flatMap(Object.keys)),
    named(screenTypes, /^ {2}(\w+)\??:/gm),
  );

  writeFileSync(
    "build/transcript.ts",
    `import type { Catalogue, Message } from "../web/bridge/messages.ts";
     export const catalogue: Catalogue = ${JSON.stringify(engine.catalogue(), null, 1)};
     export const messages: Message[] = ${JSON.stringify([...heard.values()], null, 1)};`,
  );
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--allowImportingTsExtensions"];
  const check = spawnSync("node_modules/.bin/tsc", [...flags, "build/transcript.ts"]);
  assert.equal(check.status, 0, String(check.stdout));
});

test("a newcomer can play a game with its part alone, and no other", async () => {
  for (const game of GAMES) {
    const engine = await startEngine(new Map(), [game]);
    const screens = [];
    const send = (request) => {
      engine.request(request);
      for (let frame = 0; frame < 8; frame++) {
        engine.advance(0, 250);
        screens.push(...engine.takeMessages().filter(({ type }) => type === "screen"));
      }
    };
    for (const link of ["daily", ""]) {
      send({ type: "route", game: game.id, link });
      send({ type: "choose", row: "play", value: 0 });
      for (const code of ["Digit1", "ArrowLeft", "ArrowUp", "Enter"]) {
        send({ type: "key", code, label: "", down: true });
        send({ type: "key", code, label: "", down: false });
      }
      assert.equal(screens.at(-1).name, "playing");
    }
    send({ type: "settings" });
    send({ type: "choose", row: "export", value: 0 });
    send({ type: "route", game: "", link: "" });
    send({ type: "awards" });
    const { id } = GAMES.find((other) => other !== game);
    assert.throws(() => engine.openFile(new Uint8Array(1)), /not been fetched/);
    assert.throws(() => send({ type: "route", game: id, link: "" }), /not been fetched/);
  }
});

test("both sides number the pointer's actions alike", () => {
  const [, names] = readFileSync("src/stage/gestures.hpp", "utf8").match(/class Action.*{(.*)}/);
  const actions = names.split(",").map((name, index) => [name.trim().toLowerCase(), index]);
  assert.deepEqual(POINTER_ACTIONS, Object.fromEntries(actions));
});

test("a frame is still there after memory has grown", async () => {
  const engine = await startEngine();
  const { header, pane } = engine.catalogue();
  engine.request({ type: "route", game: "blocks", link: "" });
  engine.advance(0, 250);
  const eye = () => {
    const frame = engine.frame();
    const at = frame.header + header.panes + pane.eye;
    return [...frame.floats.subarray(at, at + 3)];
  };
  const before = { eye: eye(), words: engine.frame().floats.length };
  await engine.addPart(await compileEngine("page-files"));
  engine.openFile(new Uint8Array(4 * before.words));
  assert.ok(engine.frame().floats.length > before.words);
  assert.deepEqual(eye(), before.eye);
  assert.ok(before.eye[2] > 0);
});

test("every game's music plays in wasm, into the arrays that are handed back", async () => {
  const { games } = (await startEngine()).catalogue();
  for (const [index, { id }] of games.entries()) {
    const samples = worker.startMusic(index);
    const first = worker.playBar();
    const second = worker.playBar(first);
    assert.equal(second.length, 6);
    for (const [place, channel] of second.entries()) {
      assert.ok(channel === first[place] && channel.length > samples, id);
      assert.ok(
        channel.some((sample) => sample > 0.01),
        id,
      );
    }
  }
  assert.equal(worker.startMusic(-1), 0);
});

test("a malformed request is an error with a reason, and the engine lives on", async () => {
  const engine = await startEngine();
  assert.throws(() => engine.request({ type: "route", link: "" }), /game: missing/);
  engine.request({ type: "route", game: "blocks", link: "" });
  assert.ok(engine.advance(0, 0));
});
