// Packs the site that has been built, and installs it as a user would.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const scratch = mkdtempSync(join(tmpdir(), "quintet-"));
after(() => rmSync(scratch, { recursive: true }));

/** From a copy with no `prepare` script, which would build dist/ afresh under the other tests. */
function pack() {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const copy = join(scratch, "project");
  for (const name of manifest.files) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  return join(
    copy,
    execFileSync("npm", ["pack", "--silent"], { cwd: copy, encoding: "utf8" }).trim(),
  );
}

const prefix = join(scratch, "elsewhere");
mkdirSync(prefix);
execFileSync("npm", ["install", "--global", "--prefix", prefix, "--offline", "--silent", pack()]);
const command = join(prefix, "bin/quintet");

async function serve(context, port) {
  const server = spawn(command, ["--port", port], { cwd: scratch });
  context.after(() => server.kill());
  let said = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    said += chunk;
    if (said.includes("Ctrl+C")) {
      break;
    }
  }
  return { said, address: new URL(said.match(/http:\S+/)[0]) };
}

test("the installed command serves every file of the site, and nothing else", async (context) => {
  const { address } = await serve(context, "0");
  const files = globSync("**/*.*", { cwd: "dist" });
  assert.ok(files.some((file) => file.endsWith(".wasm")));
  for (const file of ["", ...files]) {
    const response = await fetch(address + file);
    assert.notEqual(response.headers.get("content-type"), "application/octet-stream", file);
    assert.ok(readFileSync(`dist/${file || "index.html"}`).equals(await response.bytes()), file);
  }
  for (const path of ["/../package.json", "/%2e%2e/package.json", "/assets", "//", "/%"]) {
    const response = await new Promise((resolve) => get(address, { path }, resolve));
    assert.equal(response.resume().statusCode, 404, path);
  }
});

test("it moves on from a port that is in use, and says what that means", async (context) => {
  const first = await serve(context, "0");
  const second = await serve(context, first.address.port);
  assert.notEqual(second.address.port, first.address.port);
  assert.match(second.said, /in use.*saved there/);
});

test("it names a bad argument", () => {
  const { status, stderr } = spawnSync(command, ["--port", "many"], { encoding: "utf8" });
  assert.deepEqual([status, /--port takes a number/.test(stderr)], [2, true]);
});
