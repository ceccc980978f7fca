// Holds the "may use" column of docs/architecture.md.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readCatalogue } from "../scripts/catalogue-plugin.ts";

const { games } = await readCatalogue();
const SHARED = ["core/", "stage/", "sound/", "arcade/"];

/** The beginnings of the paths that a file under src/ may include. */
function mayUse(path) {
  const [folder, game, part] = path.split("/");
  if (folder === "games" && game.startsWith("registry.")) {
    return ["arcade/", "games/"];
  }
  if (folder === "games") {
    return part === "rules" ? ["core/", `games/${game}/rules/`] : [...SHARED, `games/${game}/`];
  }
  return {
    core: ["core/"],
    stage: ["core/", "stage/"],
    sound: ["core/", "sound/"],
    arcade: SHARED,
    wasm: [...SHARED, "games/registry.hpp"],
    cli: [...SHARED, "games/registry.hpp", "cli/"],
  }[folder];
}

/** Each match of `pattern` in the files, as the file's path and the first group. */
function matches(glob, pattern) {
  const files = globSync(glob);
  assert.ok(files.length > 0, `nothing matches ${glob}`);
  return files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(pattern)].map((match) => [file, match[1]]),
  );
}

test("each layer includes only those that it may use", () => {
  const includes = matches("src/**/*.{cpp,hpp}", /^#include "(.+)"/gm);
  assert.ok(includes.length > 100);
  const allowed = ([file, header]) =>
    mayUse(file.slice("src/".length)).some((prefix) => header.startsWith(prefix));
  assert.deepEqual(
    includes.filter((include) => !allowed(include) || include[1].includes("..")),
    [],
  );
});

test("the host and the shared layers name no game", () => {
  const anyId = new RegExp(`["'\`/](${games.map(({ id }) => id).join("|")})["'\`/]`, "g");
  assert.deepEqual(matches("web/**/*.{ts,tsx,css,html}", anyId), []);
  assert.deepEqual(matches("src/{core,stage,sound,arcade,wasm}/**/*.{cpp,hpp}", anyId), []);
});

test("rules use nothing whose result differs between platforms", () => {
  const unsteady =
    /(<random>|<chrono>|unordered_|::shuffle|::sort\(|\b(?:sin|cos|tan|atan2?|exp2?|log2?|pow|hypot|rand)f?\()/g;
  assert.deepEqual(matches("src/games/*/rules/*", unsteady), []);
});

test("heavy headers stay out of the engine, and JSON's out of every header", () => {
  const heavy = /#include <(format|print|regex|\w*stream)>/g;
  assert.deepEqual(matches("src/{core,stage,sound,arcade,games,wasm}/**/*.{cpp,hpp}", heavy), []);
  assert.deepEqual(matches("src/**/*.hpp", /#include <(nlohmann\/json\.hpp)>/g), []);
});

test("every bundled package has its notice", () => {
  const notices = readFileSync("NOTICES.md", "utf8");
  const imported = /(?:from |url\()"((?:@[\w-]+\/)?[\w-]+)["/]/g;
  const names = matches("{web/**/*.{ts,tsx,css},scripts/serve.ts}", imported).map(
    ([, name]) => name,
  );
  assert.ok(names.includes("three") && names.includes("@fontsource/fredoka"));
  for (const name of [...names, "workbox"]) {
    assert.ok(notices.includes(`\`${name}\``), name);
  }
});
