// Holds the "may use" column of docs/architecture.md, which it reads.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { readCatalogue } from "../scripts/catalogue-plugin.ts";

const { games } = await readCatalogue();

/** Each match of `pattern` in the files, as the file's path and the first group. */
function matches(glob, pattern) {
  const files = globSync(glob);
  assert.ok(files.length > 0, `nothing matches ${glob}`);
  return files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(pattern)].map((match) => [file, match[1]]),
  );
}

/** The table, as each folder under src/ and those that it may use directly. */
const MAY_USE = new Map(
  matches("docs/architecture.md", /^(\| `src\/.*)\|$/gm).flatMap(([, row]) => {
    const cells = row.split("|");
    const names = (cell) => [...cell.matchAll(/`(?:src\/)?(.+?)\/?`/g)].map((match) => match[1]);
    const ids = cells[1].includes("<id>") ? games.map(({ id }) => id) : [""];
    return ids.flatMap((id) => {
      const uses = names(cells.at(-1)).map((name) => name.replace("<id>", id));
      return names(cells[1]).map((folder) => [folder.replace("<id>", id), uses]);
    });
  }),
);

/** All that can be reached from `folder` in one step or more. */
function reached(folder, steps) {
  const found = new Set(steps.get(folder));
  for (const next of found) {
    for (const further of steps.get(next) ?? []) {
      found.add(further);
    }
  }
  return found;
}

/** Each include that leaves its folder, as the file and the two folders. */
const CROSSINGS = matches("src/**/*.{cpp,hpp}", /^#include "(.+)"/gm)
  .map(([file, header]) => ({
    file,
    from: dirname(file.slice("src/".length)),
    to: dirname(header),
  }))
  .filter(({ from, to }) => from !== to);

test("every folder of src/ has a row in the table, and every row a folder", () => {
  const folders = globSync("**/*.{cpp,hpp}", { cwd: "src" }).map(dirname);
  assert.deepEqual(new Set(MAY_USE.keys()), new Set(folders));
});

test("each folder includes only those that it may use", () => {
  assert.ok(CROSSINGS.length > 100);
  assert.deepEqual(
    CROSSINGS.filter(({ from, to }) => !reached(from, MAY_USE).has(to)),
    [],
  );
});

test("the table has no circle, and so neither have the includes", () => {
  assert.deepEqual(
    [...MAY_USE.keys()].filter((folder) => reached(folder, MAY_USE).has(folder)),
    [],
  );
});

test("the table allows nothing that is not used", () => {
  const used = new Map(
    [...Map.groupBy(CROSSINGS, ({ from }) => from)].map(([from, all]) => [
      from,
      all.map(({ to }) => to),
    ]),
  );
  const unused = [...MAY_USE].flatMap(([folder, uses]) =>
    uses.filter((other) => !reached(folder, used).has(other)).map((other) => [folder, other]),
  );
  assert.deepEqual(unused, []);
});

test("the host and the shared layers name no game", () => {
  const anyId = new RegExp(`["'\`/](${games.map(({ id }) => id).join("|")})["'\`/]`, "g");
  assert.deepEqual(matches("web/**/*.{ts,tsx,css,html}", anyId), []);
  assert.deepEqual(matches("src/!(games|cli)/*.{cpp,hpp}", anyId), []);
});

test("the daily is named only where it is defined, listed and linked to", () => {
  const naming = matches("src/**/*.{cpp,hpp}", /(of_daily|"daily"|\bDaily[>:({]|DailyLink)/g);
  assert.deepEqual([...new Set(naming.map(([file]) => file.replace(/\..pp$/, "")))].sort(), [
    "src/app/routes",
    "src/game/slot",
    "src/play/contests",
    "src/play/daily",
    "src/play/podium",
    "src/record/links",
  ]);
});

test("a view reads tuned numbers from its rules, and never picks a version itself", () => {
  assert.deepEqual(matches("src/games/*/view/*", /(kTunings|tuning_of)/g), []);
});

test("rules use nothing whose result differs between platforms", () => {
  const unsteady =
    /(<random>|<chrono>|unordered_|::shuffle|::sort\(|\b(?:sin|cos|tan|atan2?|exp2?|log2?|pow|hypot|rand)f?\()/g;
  assert.deepEqual(matches("src/games/*/rules/*", unsteady), []);
});

test("heavy headers stay out of the engine, and JSON's out of every header", () => {
  const heavy = /#include <(format|print|regex|\w*stream)>/g;
  assert.deepEqual(matches("src/!(cli)/**/*.{cpp,hpp}", heavy), []);
  assert.deepEqual(matches("src/**/*.hpp", /#include <(nlohmann\/json\.hpp)>/g), []);
});

test("each game's suites begin with its id, by which ./run test GAME finds them", () => {
  for (const { id } of games) {
    const suites = matches(`tests/games/${id}/*.cpp`, /^TEST(?:_\w)?\((\w+)/gm);
    assert.ok(suites.length > 0);
    assert.deepEqual(
      suites.filter(([, suite]) => !suite.toLowerCase().startsWith(id)),
      [],
    );
  }
});

test("every bundled package has its notice", () => {
  const notices = readFileSync("NOTICES.md", "utf8");
  const imported = /(?:from |url\()"((?:@[\w-]+\/)?[\w-]+)["/]/g;
  const names = matches("{web/**/*.{ts,tsx,css},scripts/serve.ts}", imported).map(
    ([, name]) => name,
  );
  assert.ok(names.includes("three") && names.includes("@fontsource/fredoka"));
  const faces = matches("scripts/languages/faces.ts", /files\("([\w-]+)"/g).map(
    ([, name]) => `@fontsource/${name}`,
  );
  for (const name of [...names, "workbox", "@messageformat/runtime", ...faces]) {
    assert.ok(notices.includes(`\`${name}\``), name);
  }
});
